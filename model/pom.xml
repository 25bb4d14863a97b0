<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lamport-model</artifactId>
  <description>What is verified: the interfaces, the clocks and the protocols.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <source.folder>src</source.folder>
    <checkers>org.checkerframework.checker.nullness.NullnessChecker,org.checkerframework.checker.index.IndexChecker,org.checkerframework.checker.fenum.FenumChecker</checkers>
    <mutants.skip>false</mutants.skip>
    <mutants.classes>lamport.model.Lamport*,lamport.model.M*,lamport.model.ProcessIds,lamport.model.TotalOrder,lamport.model.clocks.*</mutants.classes>
    <mutants.tests>lamport.model.Lamport*Test,lamport.model.M*Test,lamport.model.ProcessIdsTest,lamport.model.TotalOrderTest,lamport.model.clocks.*Test</mutants.tests>
  </properties>

  
</project>
