function love.conf(settings)
    settings.window.width = 1280
    settings.window.height = 720
    settings.window.vsync = 0
    for _, unused in ipairs({ "audio", "sound", "joystick", "physics", "video" }) do
        settings.modules[unused] = false
    end
end
