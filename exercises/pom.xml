<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>synclab-exercises</artifactId>
  <description>The labs and their grader.</description>

  <dependencies>
    <dependency>
      <groupId>synclab</groupId>
      <artifactId>synclab-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.19.0</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Only its mutators, for measuring the grader. -->
    <dependency>
      <groupId>org.pitest</groupId>
      <artifactId>pitest</artifactId>
      <version>1.30.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- Students get the API as source, so that any editor shows its documentation. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>synclab/exercises/api/*.java</include>
        </includes>
      </resource>
      <!-- A handout passes SyncLab and its libraries on, and so their licences. -->
      <resource>
        <directory>..</directory>
        <targetPath>synclab/exercises/handout</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>docs/licences.md</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <!-- The starters and answers are resources, and are formatted like the rest. -->
            <includes>
              <include>src/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
