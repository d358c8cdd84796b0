<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>dice-cli</artifactId>
  <name>Dice CLI</name>
  <description>The terminal game and its commands, in one jar.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dice</groupId>
      <artifactId>dice-ai</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
