<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>dice-testing</artifactId>
  <name>Dice testing</name>
  <description>jqwik arbitraries of dice, rules and positions, and a check that a strategy moves legally.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dice</groupId>
      <artifactId>dice-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <scope>compile</scope>
    </dependency>
  </dependencies>

  <properties>
    <forkCount>1</forkCount>
  </properties>

  <build>
    <plugins>
      <!-- No module-info.java, as dice-core compiles these sources among its tests. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.dice.testing</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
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
