-- The fountain of fountain.rs. Its unit of time is the tick.

local count = require("crowd").count
local SHORTEST_LIFE, LONGEST_LIFE = 60, 100
local births_per_tick = math.floor(2 * count / (SHORTEST_LIFE + LONGEST_LIFE))

local system = love.graphics.newParticleSystem(love.graphics.newImage("spark.png"), 2 * count)
system:setPosition(640, 300)
system:setEmissionArea("uniform", 200, 50)
system:setParticleLifetime(SHORTEST_LIFE, LONGEST_LIFE)
system:setSpeed(0.5, 3)
system:setSpread(2 * math.pi)
system:setLinearAcceleration(0, 0.03)
system:setColors(1, 160 / 255, 64 / 255, 128 / 255, 64 / 255, 32 / 255, 1, 0)
system:setSizes(1.5, 0.5)
love.graphics.setBlendMode("add")

local function advance()
    system:emit(births_per_tick)
    system:update(1)
end
for _ = 1, LONGEST_LIFE do advance() end

return function()
    advance()
    love.graphics.draw(system)
end
