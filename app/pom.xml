<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.carom</groupId>
    <artifactId>carom-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>carom-app</artifactId>
  <name>Carom app</name>
  <description>The carom command.</description>

  <properties>
    <dist.folder>${project.basedir}/../target/dist</dist.folder>
    <!-- The script console needs JShell, the compiler and zipfs. -->
    <image.modules>java.base,java.desktop,java.logging,java.prefs,jdk.charsets,jdk.compiler,jdk.jshell,jdk.management,jdk.unsupported,jdk.zipfs</image.modules>
    <image.options/>
  </properties>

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
      <groupId>dev.carom</groupId>
      <artifactId>carom-views</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>recast</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.recast4j</groupId>
      <artifactId>detour</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>jolt-jni-${jolt.platform}</artifactId>
      <classifier>ReleaseSp</classifier>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>src/licenses</directory>
        <targetPath>META-INF/licenses</targetPath>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>META-INF/licenses</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE.md</include>
        </includes>
      </resource>
    </resources>
  </build>

  <profiles>
    <!-- Gathers every jar that ./carom runs from. -->
    <profile>
      <id>launcher</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/lib</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The runnable jar and the app image, in target/dist. -->
    <profile>
      <id>dist</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <!-- jpackage refuses to replace an image. -->
              <execution>
                <id>remove-old-dist</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${dist.folder}</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <outputFile>${dist.folder}/jar/carom.jar</outputFile>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>**/module-info.class</exclude>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                        <!-- Copies of META-INF/licenses/Apache-2.0.txt, which would pass for the whole jar's licence. -->
                        <exclude>META-INF/LICENSE</exclude>
                        <exclude>META-INF/substrate/**</exclude>
                        <exclude>META-INF/native-image/**</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                      <resource>META-INF/NOTICE</resource>
                    </transformer>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                      <mainClass>dev.carom.app.Main</mainClass>
                      <manifestEntries>
                        <Implementation-Version>${project.version}</Implementation-Version>
                        <Multi-Release>true</Multi-Release>
                        <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                      </manifestEntries>
                    </transformer>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>app-image</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <workingDirectory>${dist.folder}</workingDirectory>
                  <commandlineArgs>--type app-image --name carom --app-version ${project.version} --input jar --main-jar carom.jar --add-modules ${image.modules} --java-options -XX:MaxRAMPercentage=50 --java-options -Dfile.encoding=UTF-8 --java-options --enable-native-access=ALL-UNNAMED ${image.options}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <!-- Without a console the commands would print nothing. -->
        <image.options>--win-console</image.options>
      </properties>
    </profile>
  </profiles>
</project>
