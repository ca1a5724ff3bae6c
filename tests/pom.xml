<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.carom</groupId>
    <artifactId>carom-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>carom-tests</artifactId>
  <name>Carom tests</name>
  <description>Tests of the whole product: the window, the command line, the architecture and the API. Also the benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.carom</groupId>
      <artifactId>carom-app</artifactId>
    </dependency>
    <dependency>
      <groupId>org.testfx</groupId>
      <artifactId>testfx-junit5</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
