-- For wrk: each request asks for a page of the catalog that is drawn at random, in any order and under any filter.
local sorts = { "name", "radius", "mass", "period", "flux", "temperature", "cdhs", "esi", "rank", "distance" }
local filters = { "", "", "&q=kepler", "&status=confirmed", "&maxRadius=4" }

local function any(choices) return choices[math.random(#choices)] end

function request()
  local query = "sort=" .. any(sorts) .. "&order=" .. any({ "asc", "desc" }) .. any(filters)
  return wrk.format("GET", "/catalog?" .. query .. "&page=" .. math.random(50))
end
