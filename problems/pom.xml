<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.4.0</version>
  </parent>

  <artifactId>countout-problems</artifactId>
  <name>Countout problems</name>
  <description>Problem files, the catalogue, and generated inputs. Its types are no public API.</description>

  <properties>
    <module.name>dev.countout.problems</module.name>
    <skipPitest>true</skipPitest>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-queries</artifactId>
      <version>${project.version}</version>
    </dependency>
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
  </dependencies>
</project>
