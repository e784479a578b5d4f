@echo off
rem Runs Preceptor from a checkout, building it first if its sources have changed.
setlocal
set "ROOT=%~dp0"
set "STAMP=%ROOT%app\target\launcher.args"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem DJL reports usage and probes a cloud metadata address unless this is set.
set "OPT_OUT_TRACKING=true"

"%JAVA%" -version 2>&1 | findstr /r /c:"version .1[7-9]" /c:"version .[2-9][0-9]" >nul
if errorlevel 1 (
  echo Preceptor needs Java 17 or newer. Install a JDK, or set JAVA_HOME to one. 1>&2
  exit /b 1
)

if not exist "%STAMP%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:STAMP).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
  echo Preceptor needs Maven to build itself, and found no mvn. Install Maven, then try again. 1>&2
  exit /b 1
)
echo Building Preceptor. The first build downloads its libraries and takes a few minutes. 1>&2
call mvn -B -q -f "%ROOT%pom.xml" -Dquick -Dmaven.test.skip=true package 1>&2
if errorlevel 1 (
  echo Preceptor could not be built. Maven's messages are above. 1>&2
  exit /b 1
)
rem The class path is too long for a command line, so Java reads it from a file of arguments.
powershell -NoProfile -Command "$target = $env:ROOT + 'app\target\'; $path = $target + 'classes;' + [IO.File]::ReadAllText($target + 'classpath.txt'); $quote = [string][char]34; Set-Content -LiteralPath $env:STAMP ('-cp ' + $quote + $path.Replace('\', '/') + $quote)"

:run
"%JAVA%" -Dpreceptor.terminal=true "@%STAMP%" org.preceptor.app.launch.Main %*
exit /b %ERRORLEVEL%
