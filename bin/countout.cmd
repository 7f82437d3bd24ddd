@echo off
rem Runs any Countout command, from a built checkout or from the unpacked zip.
rem JAVA_HOME chooses the JDK, and JAVA_OPTS gives it options such as -Xmx4g.
setlocal

set "jar=%~dp0..\lib\cli.jar"
set "bench=%~dp0..\lib\bench.jar"
if not exist "%jar%" set "bench=%~dp0..\bench\target\bench.jar"
if not exist "%jar%" set "jar=%~dp0..\cli\target\cli.jar"
if not exist "%jar%" (
  echo error: there is no cli.jar; build it with mvn -q package -DskipTests 1>&2
  exit /b 3
)

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" %JAVA_OPTS% -Dcountout.command=countout -cp "%jar%;%bench%" dev.countout.cli.Main %*
exit /b %ERRORLEVEL%
