-- LÖVE's side of the talk with the judge, as in link.rs: a number of frames comes in, and their nanoseconds go out.

local graphics = love.graphics

function love.errorhandler(message)
    io.stderr:write("error: ", debug.traceback(tostring(message)), "\n")
end

-- Has the next frame that is presented saved as red, green and blue bytes.
local function save_picture(path)
    graphics.captureScreenshot(function(picture)
        local file = assert(io.open(path, "wb"))
        file:write((picture:getString():gsub("(...).", "%1")))
        file:close()
    end)
end

function love.run()
    local scene_name, picture_path = unpack(love.arg.parseGameArguments(arg))
    graphics.setDefaultFilter("nearest")
    -- lutin does not smooth edges, and smoothing would cost LÖVE more triangles.
    graphics.setLineStyle("rough")
    local update_and_draw = require("scenes." .. scene_name)
    local tick = 0

    return function()
        local order = io.read()
        if not order then return 0 end
        local start = love.timer.getTime()
        if order == "picture" then save_picture(picture_path) end
        for _ = 1, tonumber(order) or 1 do
            tick = tick + 1
            love.event.pump()
            for _ in love.event.poll() do end
            graphics.clear(0, 0, 0, 1)
            update_and_draw(tick)
            graphics.present()
        end
        io.write(("%.0f\n"):format((love.timer.getTime() - start) * 1e9))
        io.flush()
    end
end
