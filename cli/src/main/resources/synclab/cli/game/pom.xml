<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets an IDE open this folder, and "mvn test" run its test. SyncLab's own commands do not use it. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>student</groupId>
  <artifactId>mygame</artifactId>
  <version>1</version>

  <properties>
    <!-- Where SyncLab's jars are. Change it here, or with -Dsynclab.lib=..., if SyncLab moves. -->
    <synclab.lib><!-- LIB --></synclab.lib>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <!-- JARS -->
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <testSourceDirectory>test</testSourceDirectory>
    <plugins>
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
    </plugins>
  </build>
</project>
