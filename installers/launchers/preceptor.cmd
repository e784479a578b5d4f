@echo off
rem Runs an installed Preceptor on the Java that came with it.
setlocal

rem DJL reports usage and probes a cloud metadata address unless this is set.
set "OPT_OUT_TRACKING=true"

"%~dp0..\..\runtime\bin\java" -Dpreceptor.terminal=true -cp "%~dp0..\*" org.preceptor.app.launch.Main %*
exit /b %ERRORLEVEL%
