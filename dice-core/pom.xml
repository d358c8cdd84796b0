<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dice</groupId>
    <artifactId>dice</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>dice-core</artifactId>
  <name>Dice core</name>
  <description>The rules engine for Greed (Farkle, Zilch, 10,000) and A New Dice Game. No dependencies.</description>
</project>
