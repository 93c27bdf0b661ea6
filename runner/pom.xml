<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>synclab-runner</artifactId>
  <description>Scenario in; result and trace out.</description>

  <dependencies>
    <dependency>
      <groupId>synclab</groupId>
      <artifactId>synclab-net</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>synclab</groupId>
      <artifactId>synclab-lockstep</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>synclab</groupId>
      <artifactId>synclab-statesync</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
      <version>2.2.0</version>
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
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>../scenarios</directory>
        <targetPath>synclab/scenarios</targetPath>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>../lessons</directory>
        <targetPath>synclab/lessons</targetPath>
      </resource>
      <!-- Lessons quote the engines, so what they show is always what was built. -->
      <resource>
        <directory>../core/src/main/java/synclab</directory>
        <targetPath>synclab/source</targetPath>
      </resource>
      <resource>
        <directory>../net/src/main/java/synclab</directory>
        <targetPath>synclab/source</targetPath>
      </resource>
      <resource>
        <directory>../lockstep/src/main/java/synclab</directory>
        <targetPath>synclab/source</targetPath>
      </resource>
      <resource>
        <directory>../statesync/src/main/java/synclab</directory>
        <targetPath>synclab/source</targetPath>
      </resource>
    </resources>
  </build>
</project>
