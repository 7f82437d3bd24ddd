<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.countout</groupId>
    <artifactId>countout</artifactId>
    <version>1.2.0</version>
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
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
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
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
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
          <!-- The CSV library needs these only to print binary values. Java opens a smaller jar faster. -->
            <filter>
              <artifact>commons-codec:commons-codec</artifact>
              <excludes>
                <exclude>org/**</exclude>
              </excludes>
            </filter>
          </filters>
        </configuration>
      </plugin>
      <plugin>
        <!-- Stores the classes that an answer loads uncompressed, since inflating them is slow. -->
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <patternset id="hot" excludes="**/package-info.class,**/explain/**,**/naive/**"
                    includes="dev/**/*.class,it/**/IntArrayList.class,it/**/AbstractIntList.class"/>
                <move file="target/${runnable.jar}" tofile="target/shaded.zip"/>
                <delete dir="target/stored"/>
                <unzip src="target/shaded.zip" dest="target/stored">
                  <patternset refid="hot"/>
                </unzip>
                <zip destfile="target/${runnable.jar}" compress="false" keepcompression="true"
                    duplicate="preserve" filesonly="true" modificationtime="2026-12-25T00:00:00">
                  <fileset dir="target/stored"/>
                  <zipfileset src="target/shaded.zip"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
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
