@echo off
rem Runs the SyncLab in the lib folder. It needs Java 17 or later; to check labs, that must be a JDK.
setlocal
set "SYNCLAB_JAVA=java"
if defined JAVA_HOME set "SYNCLAB_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME if not exist "%SYNCLAB_JAVA%" goto no_java
if not defined JAVA_HOME for %%j in (java.exe) do if "%%~$PATH:j"=="" goto no_java
set "SYNCLAB_LIB=%~dp0lib"
if not exist "%SYNCLAB_LIB%\synclab-start.jar" goto no_lib

rem java.exe loses each character of its command line that is outside the system's code page, such as Chinese on an
rem English system. Variables reach it whole, so they carry the paths and a copy of the arguments.
set "SYNCLAB_LAUNCHER=%~f0"
set SYNCLAB_ARGUMENTS=%*

rem That leaves the path of the first jar. It is relative if it can be, and otherwise uses the folders' short names.
rem A drive may keep no short names. If the path is still not plain, Java starts from a temporary copy of that small jar.
set "SYNCLAB_COPY="
set "SYNCLAB_START=lib\synclab-start.jar"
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

:no_lib
echo synclab: the lib folder beside this script is missing or incomplete. Unpack the whole archive again. 1>&2
exit /b 2
