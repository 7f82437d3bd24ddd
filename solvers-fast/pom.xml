<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.4.0</version>
  </parent>

  <artifactId>countout-solvers-fast</artifactId>
  <name>Countout fast solvers</name>
  <description>Solvers for billions of seats.</description>

  <properties>
    <module.name>dev.countout.fast</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.18</version>
    </dependency>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-solvers-naive</artifactId>
      <version>${project.version}</version>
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
    </plugins>
  </build>
</project>
