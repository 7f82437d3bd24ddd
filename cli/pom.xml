<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>countout-cli</artifactId>
  <name>Countout command line</name>
  <description>Builds cli.jar, which reads a game as text and prints its answer.</description>

  <properties>
    <module.name>dev.countout.cli</module.name>
    <runnable.jar>cli.jar</runnable.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-solvers-fast</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-solvers-naive</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <excludes>
          <exclude>**/version.properties</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>**/version.properties</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <minimizeJar>true</minimizeJar>
          <filters combine.children="append">
            <!-- The int list mentions these only in conversions that nothing here calls. -->
            <filter>
              <artifact>it.unimi.dsi:fastutil-core</artifact>
              <excludes>
                <exclude>**/booleans/**</exclude>
                <exclude>**/bytes/**</exclude>
                <exclude>**/chars/**</exclude>
                <exclude>**/doubles/**</exclude>
                <exclude>**/floats/**</exclude>
                <exclude>**/longs/**</exclude>
                <exclude>**/shorts/**</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
