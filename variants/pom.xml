<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>noughts-variants</artifactId>
  <name>Noughts variants</name>
  <description>Tic-Tac-Toe and Notakto</description>

  <dependencies>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-ai</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>one-file-games</id>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${project.basedir}/../games</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
