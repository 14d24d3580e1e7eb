local crowd = require("crowd")
local x, y, size, phase = crowd.x, crowd.y, crowd.size, crowd.phase
local red, green, blue = crowd.red, crowd.green, crowd.blue
local circle, set_color, sin = love.graphics.circle, love.graphics.setColor, math.sin
local WIDTH = 3
love.graphics.setLineWidth(WIDTH)

return function(tick)
    crowd.move()
    local turn = tick * crowd.TURN_SPEED
    for actor = 1, crowd.count do
        local radius = 80 + 120 * size[actor] + 20 * sin(phase[actor] + turn)
        set_color(red[actor], green[actor], blue[actor])
        -- LÖVE's line lies on both sides of the radius, and lutin's inside it.
        circle("line", x[actor], y[actor], radius - WIDTH / 2)
    end
end
