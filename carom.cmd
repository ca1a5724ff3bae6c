@echo off
rem Runs Carom from this checkout, building it first if the sources changed.
rem CAROM_OPTS adds options for the JVM, such as -Xmx8g.
setlocal
set "CAROM_ROOT=%~dp0"
set "CAROM_HOME=%~dp0target\launcher"
set "CAROM_JAVA=java"
if defined JAVA_HOME set "CAROM_JAVA=%JAVA_HOME%\bin\java"

call :is_built && goto run
mkdir "%CAROM_HOME%" 2>nul
set "CAROM_PROBE=%CAROM_HOME%\probe-%RANDOM%"
copy /y nul "%CAROM_PROBE%" >nul 2>&1 || goto not_writable
del "%CAROM_PROBE%" 2>nul
set "CAROM_WAITED=0"

rem Only one process at a time can hold a file open for writing, and Windows lets go of it when that process ends.
:lock
set "CAROM_STATUS="
8>&2 2>nul (9>"%CAROM_HOME%\lock" call :build 2>&8)
if "%CAROM_STATUS%"=="0" goto run
if defined CAROM_STATUS exit /b 2
if "%CAROM_WAITED%"=="0" echo carom: waiting for another build to end>&2
if "%CAROM_WAITED%"=="600" goto still_locked
set /a CAROM_WAITED+=1
powershell -NoProfile -Command "Start-Sleep 1" <nul
goto lock

:not_writable
echo carom: Carom must be built first, but "%CAROM_HOME%" is not writable>&2
exit /b 2

:still_locked
echo carom: gave up waiting for "%CAROM_HOME%\lock"; delete it if no build is running>&2
exit /b 2

:run
"%CAROM_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=50 ^
  --enable-native-access=ALL-UNNAMED -Dfile.encoding=UTF-8 %CAROM_OPTS% -cp "%CAROM_HOME%\lib\*" dev.carom.app.Main %*
exit /b %ERRORLEVEL%

:is_built
if not exist "%CAROM_HOME%\built" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:CAROM_ROOT; $built = (Get-Item target\launcher\built).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem engine\src\main, sample-scenes\src\main, views\src\main, app\src\main -Recurse); exit [int][bool]($sources | Where-Object LastWriteTimeUtc -gt $built)" <nul
exit /b %ERRORLEVEL%

:build
set "CAROM_STATUS=0"
call :is_built && exit /b 0
set "CAROM_STATUS=2"
where /q mvn || (echo carom: Carom must be built first, which needs Maven 3.8 or later on the PATH>&2 & exit /b 2)
echo carom: building>&2
del "%CAROM_HOME%\built" 2>nul
echo.>"%CAROM_HOME%\started"
pushd "%CAROM_ROOT%"
call mvn --batch-mode --quiet -Plauncher --projects app --also-make clean package <nul >&2
set "CAROM_MAVEN=%ERRORLEVEL%"
popd
if not "%CAROM_MAVEN%"=="0" (echo carom: the build failed>&2 & exit /b 2)
if exist "%CAROM_HOME%\lib" rmdir /s /q "%CAROM_HOME%\lib"
if exist "%CAROM_HOME%\lib" (echo carom: close the Carom that is running, then try again>&2 & exit /b 2)
move "%CAROM_ROOT%app\target\launcher-build\lib" "%CAROM_HOME%\lib" >nul || exit /b 2
move /y "%CAROM_HOME%\started" "%CAROM_HOME%\built" >nul || exit /b 2
set "CAROM_STATUS=0"
exit /b 0
