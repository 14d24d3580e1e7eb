local crowd = require("crowd")
local x, y, size, phase = crowd.x, crowd.y, crowd.size, crowd.phase
local red, green, blue = crowd.red, crowd.green, crowd.blue
local polygon, set_color, sin, cos = love.graphics.polygon, love.graphics.setColor, math.sin, math.cos
local CORNERS = 6
local unit_x, unit_y, points = {}, {}, {}
for corner = 1, CORNERS do
    local angle = (corner - 1) * 2 * math.pi / CORNERS
    unit_x[corner], unit_y[corner] = cos(angle), sin(angle)
end

return function(tick)
    crowd.move()
    local turn = tick * crowd.TURN_SPEED
    for actor = 1, crowd.count do
        local radius, angle = 15 + 25 * size[actor], phase[actor] + turn
        local arm_x, arm_y = radius * cos(angle), radius * sin(angle)
        for corner = 1, CORNERS do
            points[2 * corner - 1] = x[actor] + arm_x * unit_x[corner] - arm_y * unit_y[corner]
            points[2 * corner] = y[actor] + arm_y * unit_x[corner] + arm_x * unit_y[corner]
        end
        set_color(red[actor], green[actor], blue[actor])
        polygon("fill", points)
    end
end
