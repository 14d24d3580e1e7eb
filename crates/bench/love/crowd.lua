-- The actors of work.rs, which move and bounce, each with its traits from everyday.rs.
-- There is one array for each field, since a table for each actor would not fit the processor's cache.

local SIDE, FRAMES = 32, 8
local RIGHT, BOTTOM = love.graphics.getWidth() - SIDE, love.graphics.getHeight() - SIDE
local FIELDS = { "x", "y", "speed_x", "speed_y", "image", "hold", "size", "phase", "red", "green", "blue" }

local crowd = { count = 0, frame = {}, shown = {}, TURN_SPEED = 0.05 }
for _, field in ipairs(FIELDS) do crowd[field] = {} end
for line in love.filesystem.lines("actors.txt") do
    local actor, next_word = crowd.count + 1, line:gmatch("%S+")
    for _, field in ipairs(FIELDS) do crowd[field][actor] = tonumber(next_word()) end
    crowd.frame[actor], crowd.shown[actor], crowd.count = 0, 0, actor
end

local function move_along(places, speeds, limit)
    for actor = 1, crowd.count do
        local place = places[actor] + speeds[actor]
        if place < 0 or place > limit then
            place = place < 0 and -place or 2 * limit - place
            speeds[actor] = -speeds[actor]
        end
        places[actor] = place
    end
end

function crowd.move()
    move_along(crowd.x, crowd.speed_x, RIGHT)
    move_along(crowd.y, crowd.speed_y, BOTTOM)
end

function crowd.animate()
    local frame, shown, hold = crowd.frame, crowd.shown, crowd.hold
    for actor = 1, crowd.count do
        shown[actor] = shown[actor] + 1
        if shown[actor] == hold[actor] then
            shown[actor] = 0
            frame[actor] = (frame[actor] + 1) % FRAMES
        end
    end
end

-- One batch for all the actors, and the quad of each frame at image × 8 + frame + 1.
function crowd.new_batch()
    local atlas = love.graphics.newImage("atlas.png")
    local quads = {}
    for top = 0, atlas:getHeight() - SIDE, SIDE do
        for frame = 0, FRAMES - 1 do
            quads[#quads + 1] = love.graphics.newQuad(frame * SIDE, top, SIDE, SIDE, atlas:getDimensions())
        end
    end
    return love.graphics.newSpriteBatch(atlas, crowd.count, "stream"), quads
end

return crowd
