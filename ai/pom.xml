<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.noughts</groupId>
    <artifactId>noughts-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>noughts-ai</artifactId>
  <name>Noughts ai</name>
  <description>The solver, computer players and matches</description>

  <dependencies>
    <dependency>
      <groupId>dev.noughts</groupId>
      <artifactId>noughts-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- ArchUnit logs through SLF4J, which warns if nothing listens. -->
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <!-- javac always warns of an incubator module, and its release option hides one. -->
            <id>vector-kernel</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}</root>
                <root>${project.basedir}/src/vector/java</root>
              </compileSourceRoots>
              <includes>
                <include>module-info.java</include>
                <include>**/VectorKernel.java</include>
              </includes>
              <release combine.self="override"/>
              <source>${maven.compiler.release}</source>
              <target>${maven.compiler.release}</target>
              <failOnWarning>false</failOnWarning>
              <showWarnings>false</showWarnings>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=dev.noughts.ai=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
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
