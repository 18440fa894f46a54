function love.conf(settings)
  settings.window.title = "Denizen"
  settings.window.width, settings.window.height = 800, 740
  settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
