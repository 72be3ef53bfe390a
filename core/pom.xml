<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>noughts-core</artifactId>
  <name>Noughts core</name>
  <description>The vocabulary of two-player games</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testExcludes>
            <!-- The shared test classes that need the solver. -->
            <testExclude>**/Child.java</testExclude>
            <testExclude>**/MisleadingModel.java</testExclude>
            <testExclude>**/SolverChecks.java</testExclude>
            <testExclude>**/Textbook*.java</testExclude>
            <testExclude>**/*ProofChecks.java</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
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
