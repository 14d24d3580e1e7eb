local crowd = require("crowd")
local x, y, image, frame = crowd.x, crowd.y, crowd.image, crowd.frame
local batch, quads = crowd.new_batch()
local add = batch.add

return function()
    crowd.move()
    crowd.animate()
    batch:clear()
    for actor = 1, crowd.count do
        add(batch, quads[image[actor] * 8 + frame[actor] + 1], x[actor], y[actor])
    end
    love.graphics.draw(batch)
end
