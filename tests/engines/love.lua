-- Draws each job's shots into its output file. The manual's example and `jobs` come before this.

local function shown_frame(sheet, shot)
  if shot.animation then
    return frame_at(sheet, shot.animation, shot.ms)
  end
  for _, frame in ipairs(sheet.frames) do
    if frame.name == shot.still then
      return frame
    end
  end
end

local function draw_job(job)
  local sheet = load_sheet(job.name .. ".lua")
  local canvas = love.graphics.newCanvas(job.width, job.height)
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0.2, 0.4, 0.6, 1)
  for _, shot in ipairs(job.shots) do
    draw_frame(shown_frame(sheet, shot), shot.x, shot.y)
  end
  love.graphics.setCanvas()
  local file = assert(io.open(job.output, "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
end

function love.load()
  print(string.format("LOVE %d.%d", love.getVersion()))
  for _, job in ipairs(jobs) do
    draw_job(job)
  end
  local hand = load_sheet("otter.lua").frames[1].extras.points.hand
  print(string.format("hand %g %g", hand[1], hand[2]))
  love.event.quit()
end
