<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>org.preceptor</groupId>
  <artifactId>preceptor</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Preceptor</name>
  <description>Surgical video review with phase timelines and drafted assessment reports.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0</url>
    </license>
  </licenses>

  <modules>
    <module>resources</module>
    <module>annotation-store</module>
    <module>inference</module>
    <module>app</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>

    <!-- The JNI bridge is built for one pair of DJL and libtorch versions: move them together. -->
    <djl.version>0.36.0</djl.version>
    <torch.version>2.7.1</torch.version>
    <javacv.version>1.5.13</javacv.version>
    <ffmpeg.version>8.0.1-${javacv.version}</ffmpeg.version>
    <javafx.version>21.0.12</javafx.version>
    <slf4j.version>2.0.20</slf4j.version>

    <test.forks>2</test.forks>
    <!-- Few tests, or their jobs, run for long enough to repay the optimising compiler. -->
    <test.jvm>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dpreceptor.job.option=-XX:TieredStopAtLevel=1</test.jvm>
    <test.groups/>
    <test.excludedGroups>slow,real-data,cuda</test.excludedGroups>
    <preceptor.device>cpu</preceptor.device>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-jdk14</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <!-- Jinjava asks for an older one, which states no licence. So do the two left out here. -->
      <dependency>
        <groupId>com.hubspot</groupId>
        <artifactId>algebra</artifactId>
        <version>1.7.2</version>
        <exclusions>
          <exclusion>
            <groupId>com.hubspot.immutables</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-math3</artifactId>
        <version>3.6.1</version>
      </dependency>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.20.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <redirectTestOutputToFile>true</redirectTestOutputToFile>
            <forkCount>${test.forks}</forkCount>
            <argLine>${test.jvm}</argLine>
            <groups>${test.groups}</groups>
            <excludedGroups>${test.excludedGroups}</excludedGroups>
            <environmentVariables>
              <!-- DJL reports usage and probes a cloud metadata address unless this is set. -->
              <OPT_OUT_TRACKING>true</OPT_OUT_TRACKING>
              <PRECEPTOR_HOME>${project.build.directory}/home</PRECEPTOR_HOME>
              <!-- Under the C locale, Java cannot open a path that is not ASCII. -->
              <LC_ALL>C.UTF-8</LC_ALL>
              <!-- As in a job, a GPU's 32-bit convolutions keep all their bits. -->
              <NVIDIA_TF32_OVERRIDE>0</NVIDIA_TF32_OVERRIDE>
            </environmentVariables>
            <systemPropertyVariables>
              <java.awt.headless>true</java.awt.headless>
              <preceptor.device>${preceptor.device}</preceptor.device>
              <testfx.robot>glass</testfx.robot>
              <testfx.headless>true</testfx.headless>
              <headless.geometry>1920x1080-32</headless.geometry>
              <prism.order>sw</prism.order>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Formatting, Error Prone and NullAway. The launcher passes -Dquick to build without them. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>1.28.0</version>
                  <reflowLongStrings>true</reflowLongStrings>
                </googleJavaFormat>
                <forbidWildcardImports/>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs>
                <arg>-Xlint:all,-processing,-serial,-try,-classfile,-path</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=org.preceptor -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.ParentCommand,picocli.CommandLine.Parameters,picocli.CommandLine.Option</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.self="override">
                    <arg>-Xlint:all,-processing,-serial,-try,-classfile,-path</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=org.preceptor</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Long checks, on top of the ordinary tests. -->
    <profile>
      <id>slow</id>
      <properties>
        <!-- Some of these are timed, so nothing runs beside them. -->
        <test.forks>1</test.forks>
        <test.jvm/>
        <test.excludedGroups>real-data,cuda</test.excludedGroups>
      </properties>
    </profile>

    <!-- Only the checks on real video and pretrained weights. Needs -Dpreceptor.data=FOLDER. -->
    <profile>
      <id>real-data</id>
      <properties>
        <test.forks>1</test.forks>
        <test.jvm/>
        <test.groups>real-data</test.groups>
        <test.excludedGroups>slow</test.excludedGroups>
      </properties>
    </profile>

    <!-- Only the checks that a GPU agrees with the CPU. Needs PYTORCH_LIBRARY_PATH. -->
    <profile>
      <id>cuda</id>
      <properties>
        <preceptor.device>cuda</preceptor.device>
        <test.groups>cuda,any-device</test.groups>
        <test.excludedGroups>real-data</test.excludedGroups>
      </properties>
    </profile>

    <!-- One profile a platform, so that only this machine's native libraries are fetched. -->
    <profile>
      <id>linux-x86_64</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <ffmpeg.platform>linux-x86_64</ffmpeg.platform>
        <torch.platform>linux-x86_64</torch.platform>
      </properties>
    </profile>
    <profile>
      <id>windows-x86_64</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>amd64</arch>
        </os>
      </activation>
      <properties>
        <ffmpeg.platform>windows-x86_64</ffmpeg.platform>
        <torch.platform>win-x86_64</torch.platform>
      </properties>
    </profile>
    <profile>
      <id>macos-arm64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <ffmpeg.platform>macosx-arm64</ffmpeg.platform>
        <torch.platform>osx-aarch64</torch.platform>
      </properties>
    </profile>
  </profiles>
</project>
