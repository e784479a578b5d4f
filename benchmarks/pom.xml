<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.preceptor</groupId>
    <artifactId>preceptor</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>preceptor-benchmarks</artifactId>
  <description>Preceptor's side of each comparison in benchmarks/run. It is not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.preceptor</groupId>
      <artifactId>preceptor-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
