<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.4.0</version>
  </parent>

  <artifactId>countout-solvers-naive</artifactId>
  <name>Countout naive solvers</name>
  <description>The games acted out on deques.</description>

  <properties>
    <module.name>dev.countout.naive</module.name>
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
