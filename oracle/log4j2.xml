<?xml version="1.0" encoding="UTF-8"?>
<!-- Replaces the game's own configuration, which would create logs/ in the working directory.
     `direct` passes by System.err, which the game points back at this logger. -->
<Configuration status="error" shutdownHook="disable">
  <Appenders>
    <Console name="stderr" target="SYSTEM_ERR" direct="true">
      <PatternLayout pattern="[%level] %msg%n"/>
    </Console>
  </Appenders>
  <Loggers>
    <Root level="warn">
      <AppenderRef ref="stderr"/>
    </Root>
  </Loggers>
</Configuration>
