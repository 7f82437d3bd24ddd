<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.4.0</version>
  </parent>

  <artifactId>countout-cli</artifactId>
  <name>Countout command line</name>
  <description>Builds cli.jar, which has every command but those that check and time the solvers.</description>

  <properties>
    <module.name>dev.countout.cli</module.name>
    <runnable.jar>cli.jar</runnable.jar>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.countout</groupId>
      <artifactId>countout-judge</artifactId>
      <version>${project.version}</version>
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
          <exclude>**/version.txt</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
        <includes>
          <include>**/version.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <!-- The tests of bench use these helpers too. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/Outcome.class</include>
                <include>**/Tools.class</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <minimizeJar>true</minimizeJar>
          <filters combine.children="append">
            <!-- IntArrayList refers to these classes only in conversion methods that Countout never calls. -->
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
          <!-- Commons CSV needs the rest of commons-codec only to print binary values. A smaller jar opens faster. -->
            <filter>
              <artifact>commons-codec:commons-codec</artifact>
              <includes>
                <include>**/Base64OutputStream.class</include>
                <include>**/BaseNCodecOutputStream.class</include>
              </includes>
            </filter>
          </filters>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs Jazzer on one target of ReaderFuzz. See docs/testing.md. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.seconds>600</fuzz.seconds>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>-cp</argument>
                    <classpath/>
                    <argument>com.code_intelligence.jazzer.Jazzer</argument>
                    <argument>--target_class=dev.countout.cli.ReaderFuzz$Of${fuzz.reader}</argument>
                    <argument>--instrumentation_includes=dev.countout.**</argument>
                    <argument>-max_total_time=${fuzz.seconds}</argument>
                    <argument>-timeout=10</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
