<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>synclab</groupId>
    <artifactId>synclab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>synclab-stage</artifactId>
  <description>What the stage and the tour show, decided with no window system.</description>

  <dependencies>
    <dependency>
      <groupId>synclab</groupId>
      <artifactId>synclab-runner</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
