<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>dice-core</artifactId>
  <name>Dice core</name>
  <description>The rules engine for Greed (Farkle, Zilch, 10,000) and A New Dice Game. No dependencies.</description>

  <properties>
    <released.packages>dev.dice.core,dev.dice.core.greed,dev.dice.core.newdice,dev.dice.core.plain,dev.dice.core.record</released.packages>
  </properties>

  <build>
    <plugins>
      <!-- dice-testing depends on this module, so the tests here take it as source. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>share-test-fixtures</id>
            <configuration>
              <sources combine.children="append">
                <source>${project.basedir}/../dice-testing/src/main/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>jakarta.tck</groupId>
        <artifactId>sigtest-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing: mvn -pl dice-core -Ppit test -->
    <profile>
      <id>pit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <targetClasses>dev.dice.core.*</targetClasses>
              <!-- Every survivor would wait for these: fuzzing and the longest properties. -->
              <excludedGroups>slow</excludedGroups>
              <excludedTestClasses>dev.dice.core.FuzzTest</excludedTestClasses>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
