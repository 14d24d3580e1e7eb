local crowd = require("crowd")
local x, y, image, size, phase = crowd.x, crowd.y, crowd.image, crowd.size, crowd.phase
local red, green, blue = crowd.red, crowd.green, crowd.blue
local batch, quads = crowd.new_batch()
local add, set_color = batch.add, batch.setColor

return function(tick)
    crowd.move()
    batch:clear()
    local turn = tick * crowd.TURN_SPEED
    for actor = 1, crowd.count do
        local scale = 0.5 + size[actor]
        set_color(batch, red[actor], green[actor], blue[actor])
        local quad = quads[image[actor] * 8 + 1]
        add(batch, quad, x[actor], y[actor], phase[actor] + turn, scale, scale, 16, 16)
    end
    love.graphics.draw(batch)
end
