<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>dice-midlet</artifactId>
  <name>Dice MIDlet</name>
  <description>The phone game, for MIDP 2.0 and CLDC 1.1.</description>

  <dependencies>
    <dependency>
      <groupId>dev.dice</groupId>
      <artifactId>dice-ai</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
