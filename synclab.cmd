@echo off
rem Runs SyncLab from a checkout. Builds first if there is no build, or a source has changed since it.
setlocal
set "SYNCLAB_ROOT=%~dp0"
set "SYNCLAB_LIB=%~dp0cli\target\launcher"
set "SYNCLAB_STAMP=%~dp0cli\target\launcher\built"

set "SYNCLAB_JAVA=java"
if defined JAVA_HOME set "SYNCLAB_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%SYNCLAB_JAVA%" goto no_java
if not defined JAVA_HOME for %%j in (java.exe) do if "%%~$PATH:j"=="" goto no_java

if not exist "%SYNCLAB_STAMP%" goto build
if not exist "%SYNCLAB_LIB%\synclab-start.jar" goto build
rem The web module is no part of this build: "synclab web" builds it when asked.
rem Paths reach PowerShell as variables, so no character in them is read as code.
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:SYNCLAB_ROOT; $built = (Get-Item -LiteralPath $env:SYNCLAB_STAMP).LastWriteTime; $folders = @(Get-Item *\src\main, scenarios, lessons); $sources = $folders + @($folders | Get-ChildItem -Recurse) + @(Get-Item pom.xml, *\pom.xml); $web = (Get-Item web).FullName + '\'; exit @($sources | Where-Object { $_.LastWriteTime -gt $built -and -not $_.FullName.StartsWith($web) }).Count" <nul
if not errorlevel 1 goto run

:build
rem Once there is a build, SyncLab's first class checks the version. Only Java 17 and later have this option.
"%SYNCLAB_JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1 || goto old_java
where /q mvn || goto no_maven
echo Building SyncLab. The first time, this also downloads its libraries. 1>&2
if not exist "%SYNCLAB_LIB%" mkdir "%SYNCLAB_LIB%"
if exist "%SYNCLAB_STAMP%" del "%SYNCLAB_STAMP%"
echo built>"%SYNCLAB_STAMP%.new"
pushd "%SYNCLAB_ROOT%"
call mvn --batch-mode --quiet -Dlauncher --projects cli --also-make package 1>&2
set "SYNCLAB_BUILD=%ERRORLEVEL%"
popd
if not "%SYNCLAB_BUILD%"=="0" goto build_failed
move /y "%SYNCLAB_STAMP%.new" "%SYNCLAB_STAMP%" >nul

:run
rem java.exe loses each character of its command line that is outside the system's code page, such as Chinese on an
rem English system. Variables reach it whole, so they carry the paths and a copy of the arguments.
set "SYNCLAB_LAUNCHER=%~f0"
set SYNCLAB_ARGUMENTS=%*

rem That leaves the path of the first jar. It is relative if it can be, and otherwise uses the folders' short names.
rem A drive may keep no short names. If the path is still not plain, Java starts from a temporary copy of that small jar.
set "SYNCLAB_COPY="
set "SYNCLAB_START=cli\target\launcher\synclab-start.jar"
if /i "%CD%\"=="%~dp0" goto start
set "SYNCLAB_START=%~sdp0%SYNCLAB_START%"
for /f "delims=abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789\:~._- " %%c in ("%SYNCLAB_START%") do goto copy
goto start

:copy
for %%t in ("%TEMP%") do set "SYNCLAB_COPY=%%~st\synclab-%RANDOM%"
mkdir "%SYNCLAB_COPY%" 2>nul && goto copy_here
if exist "%SYNCLAB_COPY%" goto copy
set "SYNCLAB_COPY="
goto start

:copy_here
copy "%SYNCLAB_LIB%\synclab-start.jar" "%SYNCLAB_COPY%" >nul
set "SYNCLAB_START=%SYNCLAB_COPY%\synclab-start.jar"

:start
rem The property quiets a warning about JavaFX on Java 24 and later.
"%SYNCLAB_JAVA%" -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% -jar "%SYNCLAB_START%" %*
set "SYNCLAB_EXIT=%ERRORLEVEL%"
if defined SYNCLAB_COPY rmdir /s /q "%SYNCLAB_COPY%"
exit /b %SYNCLAB_EXIT%

:no_java
echo synclab: Java was not found. Install a JDK 17 or later, or point JAVA_HOME at one. 1>&2
exit /b 2

:old_java
echo synclab: SyncLab needs Java 17 or later, and this Java is older. Install a newer JDK, and point JAVA_HOME at it. 1>&2
exit /b 2

:no_maven
echo synclab: Maven was not found, and SyncLab must be built first. Install Maven 3.8 or later. 1>&2
exit /b 2

:build_failed
echo synclab: the build failed; Maven's messages are above. It needs a JDK 17 or later, and the network the first time. 1>&2
exit /b 3
