<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>noughts-benchmarks</artifactId>
  <name>Noughts benchmarks</name>
  <description>JMH benchmarks, beside the peers</description>

  <dependencies>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-ai</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-variants</artifactId>
    </dependency>
  </dependencies>
</project>
