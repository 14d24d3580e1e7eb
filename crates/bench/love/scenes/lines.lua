local crowd = require("crowd")
local x, y, size, phase = crowd.x, crowd.y, crowd.size, crowd.phase
local red, green, blue = crowd.red, crowd.green, crowd.blue
local line, set_color = love.graphics.line, love.graphics.setColor
love.graphics.setLineWidth(2)
local reach_x, reach_y = {}, {}
for actor = 1, crowd.count do
    local length = 20 + 100 * size[actor]
    reach_x[actor] = math.floor(length * math.cos(phase[actor]) + 0.5)
    reach_y[actor] = math.floor(length * math.sin(phase[actor]) + 0.5)
end

return function()
    crowd.move()
    for actor = 1, crowd.count do
        set_color(red[actor], green[actor], blue[actor])
        line(x[actor], y[actor], x[actor] + reach_x[actor], y[actor] + reach_y[actor])
    end
end
