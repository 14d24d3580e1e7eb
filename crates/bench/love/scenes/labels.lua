local crowd = require("crowd")
local x, y = crowd.x, crowd.y
local print = love.graphics.print
love.graphics.setFont(love.graphics.newImageFont("font.png", (love.filesystem.read("font.txt"))))

return function(tick)
    crowd.move()
    for actor = 1, crowd.count do
        print("Score " .. (actor * 37 + tick) % 10000, x[actor], y[actor])
    end
end
