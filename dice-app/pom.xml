<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>dice-app</artifactId>
  <name>Dice app</name>
  <description>What a person does with a game, behind every front end. Not a promised API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dice</groupId>
      <artifactId>dice-ai</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.dice</groupId>
      <artifactId>dice-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Mutation testing: mvn -pl dice-app -am -Ppit-app -DskipTests test -->
    <profile>
      <id>pit-app</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <configuration>
              <!-- Every survivor would wait for these: random play, fuzzing and long solves. -->
              <excludedGroups>slow</excludedGroups>
              <excludedTestClasses>
                <class>*.CardWordsTest</class>
                <class>*.HouseRulesTableTest</class>
                <class>*.PadPropertiesTest</class>
                <class>*.WholeGamesTest</class>
              </excludedTestClasses>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
