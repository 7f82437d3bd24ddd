@echo off
rem Runs any Countout command, from a built checkout or from the unpacked zip.
rem JAVA_HOME chooses the JDK, and JAVA_OPTS gives it options such as -Xmx4g.
setlocal

set "word=%~1"
if "%word%"=="--progress" set "word=%~2"
if "%word%"=="--no-progress" set "word=%~2"
set "name=cli"
for %%c in (judge generate validate crosscheck time compare completion help -h --help) do if "%word%"=="%%c" set "name=bench"

set "jar=%~dp0..\lib\%name%.jar"
if not exist "%jar%" set "jar=%~dp0..\%name%\target\%name%.jar"
if not exist "%jar%" (
  echo error: there is no %name%.jar; build it with mvn -q package -DskipTests 1>&2
  exit /b 3
)

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" %JAVA_OPTS% -Dcountout.command=countout -jar "%jar%" %*
exit /b %ERRORLEVEL%
