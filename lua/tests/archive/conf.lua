function love.conf(settings)
  settings.identity = "denizen-archive"
  for _, name in ipairs({ "audio", "graphics", "joystick", "sound", "window" }) do
    settings.modules[name] = false
  end
end
