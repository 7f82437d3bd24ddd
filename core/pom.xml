<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.4.0</version>
  </parent>

  <artifactId>countout-core</artifactId>
  <name>Countout core</name>
  <description>The games, the solver interfaces, and what follows from an order.</description>

  <properties>
    <module.name>dev.countout.core</module.name>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>contract-suite</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>dev.countout.contract</Automatic-Module-Name>
                </manifestEntries>
              </archive>
              <includes>
                <include>dev/countout/contract/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
