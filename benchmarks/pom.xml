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

  <properties>
    <jmh.version>1.37</jmh.version>
    <maven.install.skip>true</maven.install.skip>
  </properties>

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
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.googlecode.aima-java</groupId>
      <artifactId>aima-core</artifactId>
      <version>3.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.fathzer</groupId>
      <artifactId>games-core</artifactId>
      <version>0.0.1</version>
      <exclusions>
        <!-- Its test dependencies are not on Maven Central. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- Borrows the example games, the textbook opponents, and some helpers of the tests. -->
              <compileSourceRoots>
                <root>${project.build.sourceDirectory}</root>
                <root>${project.basedir}/../testing/java</root>
                <root>${project.basedir}/../examples/board-games/src/main/java</root>
              </compileSourceRoots>
              <includes>
                <include>dev/noughts/benchmarks/**/*.java</include>
                <include>example/games/*.java</include>
                <include>**/RequiredMethods.java</include>
                <include>**/GridOnly.java</include>
                <include>**/Rehooked.java</include>
                <include>**/RandomPlay.java</include>
                <include>**/Textbook*.java</include>
              </includes>
            </configuration>
          </execution>
        </executions>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/benchmarks.jar</outputFile>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.noughts.benchmarks.Suites</mainClass>
                  <manifestEntries>
                    <Add-Exports>java.base/jdk.internal.module</Add-Exports>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
