local crowd = require("crowd")
local x, y, size, phase = crowd.x, crowd.y, crowd.size, crowd.phase
local red, green, blue = crowd.red, crowd.green, crowd.blue
local circle, set_color, sin = love.graphics.circle, love.graphics.setColor, math.sin

return function(tick)
    crowd.move()
    local turn = tick * crowd.TURN_SPEED
    for actor = 1, crowd.count do
        set_color(red[actor], green[actor], blue[actor])
        circle("fill", x[actor], y[actor], 10 + 20 * size[actor] + 6 * sin(phase[actor] + turn))
    end
end
