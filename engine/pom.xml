<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.carom</groupId>
    <artifactId>carom-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>carom-engine</artifactId>
  <name>Carom engine</name>
  <description>The ECS, physics, scene files and debugger core. It needs no window.</description>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
    </dependency>
    <dependency>
      <groupId>com.sigpwned</groupId>
      <artifactId>chardet4j</artifactId>
    </dependency>
    <!-- Only the bridges use these. -->
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <classifier>ReleaseSp</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-${bullet.platform}</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>Libbulletjme-${bullet.platform}</artifactId>
      <classifier>SpRelease</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>2.0.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <!-- Last, because Javadoc would take a descriptor in the jar for a module-info.java. -->
      <plugin>
        <groupId>org.moditect</groupId>
        <artifactId>moditect-maven-plugin</artifactId>
        <configuration>
          <module>
            <moduleInfo>
              <name>dev.carom.engine</name>
              <!-- The console's snippets are compiled into the unnamed module, and call script.internal. -->
              <exports>dev.carom.script.internal; *.internal* to dev.carom.views; *;</exports>
              <requires>static jdk.jshell; static org.jspecify; static recast; static detour; static jolt.*; static Libbulletjme.*; *;</requires>
            </moduleInfo>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
