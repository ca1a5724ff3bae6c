<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.carom</groupId>
    <artifactId>carom-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>carom-views</artifactId>
  <name>Carom views</name>
  <description>The debugger window, in JavaFX.</description>

  <dependencies>
    <dependency>
      <groupId>dev.carom</groupId>
      <artifactId>carom-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.carom</groupId>
      <artifactId>carom-sample-scenes</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjfx</groupId>
      <artifactId>javafx-controls</artifactId>
    </dependency>
    <dependency>
      <groupId>org.fxyz3d</groupId>
      <artifactId>fxyz3d</artifactId>
    </dependency>
    <!-- FXyz3D's module descriptor requires it. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark-ext-gfm-tables</artifactId>
    </dependency>
    <dependency>
      <groupId>org.controlsfx</groupId>
      <artifactId>controlsfx</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-javafx</artifactId>
    </dependency>
    <dependency>
      <groupId>org.kordamp.ikonli</groupId>
      <artifactId>ikonli-feather-pack</artifactId>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <classifier>ReleaseSp</classifier>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <!-- For Help ▸ Manual. -->
        <directory>..</directory>
        <targetPath>dev/carom/manual</targetPath>
        <includes>
          <include>*.md</include>
          <include>docs/**</include>
        </includes>
      </resource>
    </resources>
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
            <!-- Written out, as jdeps cannot see that the Console tab needs JShell, optional for the engine. -->
            <moduleInfoSource>
              module dev.carom.views {
                requires transitive dev.carom.engine;
                requires static org.jspecify;
                requires dev.carom.samples;
                requires java.desktop;
                requires java.logging;
                requires jdk.jshell;
                requires javafx.controls;
                requires atlantafx.base;
                requires org.commonmark;
                requires org.commonmark.ext.gfm.tables;
                requires org.controlsfx.controls;
                requires org.fxyz3d.core;
                requires org.kordamp.ikonli.feather;
                requires org.kordamp.ikonli.javafx;
                requires org.kordamp.ikonli.core;
                exports dev.carom.views;
              }
            </moduleInfoSource>
          </module>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
