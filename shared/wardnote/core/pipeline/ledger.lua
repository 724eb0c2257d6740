-- Every change to the job ledger. Redis runs a script whole or not at all, so each operation is one step.
--
--   stay:STAY       hash: revision (last one started), current (the current draft's), stale, and what events said
--   job:ID          hash. ID is KIND:STAY, so a stay has at most one draft job, and its revisions cannot race
--   STATE:SERVICE   sorted sets of job ids: queued by priority and arrival, running by the end of the lease,
--                   waiting by the end of the back-off, failed by time

local operation, input = ARGV[1], cjson.decode(ARGV[2])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local call = redis.call

local VERIFY, LIVE, BACKFILL = 0, 1, 2
local PRIORITY_STEP = 1e13 -- above any time in milliseconds
local NEXT = {['ingestion'] = 'span-tagging', ['span-tagging'] = 'source-document',
              ['source-document'] = 'generation', ['generation'] = 'scoring'}
local CELERY_SERVICES = {'ingestion', 'span-tagging', 'source-document', 'generation', 'scoring'}

local function key(...) return 'wardnote:' .. table.concat({...}, ':') end

local function read(name)
  local flat, fields = call('HGETALL', name), {}
  for i = 1, #flat, 2 do fields[flat[i]] = flat[i + 1] end
  return fields
end

local function write(name, fields)
  for field, value in pairs(fields) do call('HSET', name, field, value) end
end

local function count(what, service, amount) call('HINCRBY', key('counters'), what .. ':' .. service, amount or 1) end

-- Jobs ------------------------------------------------------------------------------------------------------------

local has_work = {}

local function leave(id)
  local place = call('HMGET', key('job', id), 'state', 'service')
  if place[1] then call('ZREM', key(place[1], place[2]), id) end
  call('HDEL', key('job', id), 'lease')
end

local function move(id, state, service, score)
  leave(id)
  call('HSET', key('job', id), 'state', state, 'service', service)
  call('ZADD', key(state, service), score, id)
end

-- A job keeps its place in line when it comes back from a dead worker or a back-off.
local function enqueue(id, service)
  local job = call('HMGET', key('job', id), 'priority', 'since')
  move(id, 'queued', service, job[1] * PRIORITY_STEP + job[2])
  has_work[service] = true
end

local function enter(id, service)
  call('HDEL', key('job', id), 'attempts', 'alone', 'cause', 'outages', 'outage_since')
  call('HSET', key('job', id), 'since', now, 'format', input.format)
  enqueue(id, service)
end

local function remove(id)
  leave(id)
  call('DEL', key('job', id))
  call('SREM', key('live'), id)
end

local function create(id, service, fields)
  remove(id) -- a worker that still holds the old job has lost its lease with this
  write(key('job', id), fields)
  enter(id, service)
end

-- Review and the webhook are told the stay's present state, so changes that pile up need only one job.
local function notify(service, stay)
  local id = service .. ':' .. stay
  if call('HGET', key('job', id), 'state') == 'running' then
    call('HSET', key('job', id), 'again', 1)
  else
    create(id, service, {stay = stay, priority = LIVE})
  end
end

local function start_draft(stay, service, fields)
  fields.stay, fields.revision = stay, call('HINCRBY', key('stay', stay), 'revision', 1)
  create('draft:' .. stay, service, fields)
  call('HDEL', key('stay', stay), 'purged')
  call('SREM', key('done'), stay)
  if fields.priority == LIVE then call('SADD', key('live'), 'draft:' .. stay) end
end

local function start_live(stay, forced)
  start_draft(stay, 'ingestion', {priority = LIVE, forced = forced, worklist = 1})
end

-- Drafts ----------------------------------------------------------------------------------------------------------

local function announce(stay, stale)
  call('HSET', key('stay', stay), 'stale', stale and 1 or 0)
  call(stale and 'SADD' or 'SREM', key('stale'), stay)
  local state = read(key('stay', stay))
  if state.worklist == '1' then notify('review', stay) end
  if input.long_ago then return end
  call('XADD', key('drafts'), 'MAXLEN', '~', 100000, '*', 'format', input.format,
       'type', stale and 'draft_stale' or 'draft_ready', 'stay', stay, 'revision', state.current,
       'backfill', state.live and 0 or 1)
  if state.live then notify('webhook', stay) end
end

local function finish_draft(job, is_new)
  local state = read(key('stay', job.stay))
  local cancelled = state.cancelled == '1'
  if is_new and tonumber(job.revision) > tonumber(state.current or 0) then
    write(key('stay', job.stay), {current = job.revision, log = job.log, worklist = job.worklist})
    announce(job.stay, cancelled)
  elseif cancelled ~= (state.stale == '1') then
    announce(job.stay, cancelled)
  end
  call('SADD', key('done'), job.stay)
end

local function is_draft(id) return id:sub(1, 6) == 'draft:' end

-- What was asked while the job ran starts when it ends, however it ends.
local function run_again(id, job)
  if not job.again then return end
  if is_draft(id) then start_live(job.stay, job.again) else notify(job.service, job.stay) end
end

local function succeed(id, job, result)
  count('jobs', job.service)
  count('milliseconds', job.service, result.milliseconds)
  if is_draft(id) then
    local unchanged = job.service == 'ingestion' and job.forced == '0'
      and result.log == call('HGET', key('stay', job.stay), 'log')
    if NEXT[job.service] and not unchanged then
      if result.log ~= '' then call('HSET', key('job', id), 'log', result.log) end
      call('HSET', key('job', id), 'spent', (job.spent or '') .. ' ' .. result.milliseconds)
      return enter(id, NEXT[job.service])
    end
    finish_draft(job, not unchanged)
  end
  remove(id)
  run_again(id, job)
end

local function fail(id, job, cause)
  count('failures', job.service)
  if tonumber(job.priority) == VERIFY then return remove(id) end -- its caller has stopped waiting
  call('HSET', key('job', id), 'cause', cause)
  move(id, 'failed', job.service, now)
  run_again(id, job)
end

local function try_later(id, job, cause, delay)
  count('retries', job.service)
  call('HSET', key('job', id), 'cause', cause)
  move(id, 'waiting', job.service, now + delay)
end

-- A batch that kills its worker does not show which job did, so each is tried alone, and only that counts.
local function lose(id, job, cause)
  call('HSET', key('job', id), 'alone', 1)
  if job.batch == '1' and call('HINCRBY', key('job', id), 'attempts', 1) >= input.max_attempts then
    return fail(id, job, cause)
  end
  try_later(id, job, cause, 0)
end

local function retry(id, job, cause)
  local attempts = call('HINCRBY', key('job', id), 'attempts', 1)
  if attempts >= input.max_attempts then return fail(id, job, cause) end
  try_later(id, job, cause, math.min(input.retry_ms * 4 ^ (attempts - 1), 3600000))
end

local function wait_out(id, job, cause)
  call('HSETNX', key('job', id), 'outage_since', now)
  if now - (job.outage_since or now) > input.outage_ms then return fail(id, job, cause) end
  local outages = call('HINCRBY', key('job', id), 'outages', 1)
  -- A server may fail on one record only, which must not hold up the rest of its batch.
  if outages >= 3 then call('HSET', key('job', id), 'alone', 1) end
  try_later(id, job, cause, math.min(input.retry_ms * 2 ^ (outages - 1), 15000))
end

-- Operations ------------------------------------------------------------------------------------------------------

local operations = {}

-- `input.quiet` replays an event that a stored draft already takes into account.
function operations.event()
  local stay, kind = input.stay, input.type
  local name = key('stay', stay)
  local state = read(name)
  local forced = kind ~= 'record_changed'
  if not forced and not state.live then return end
  if forced and call('HSETNX', name, input.identity, 1) == 0 then return end

  if kind == 'draft_requested' then
    state.cancelled = '0'
  elseif forced and kind ~= 'late_result' then
    if input.time < tonumber(state.decided or input.time) then
      -- Out of order: a later event has had the last word.
      if kind == 'discharge_cancelled' then return end
      forced = false
    else
      state.cancelled = kind == 'discharge_cancelled' and '1' or '0'
      call('HSET', name, 'decided', input.time)
    end
  end
  call('HSET', name, 'cancelled', state.cancelled or '0')
  if state.cancelled == '1' then
    if state.current and state.stale ~= '1' and not input.quiet then announce(stay, true) end
    return
  end

  write(name, {live = 1, last_event = input.name})
  if forced or not state.origin then call('HSET', name, 'origin', input.name) end
  if input.quiet then return end
  local id = 'draft:' .. stay
  local job = read(key('job', id))
  if tonumber(job.priority) ~= LIVE or job.state == 'failed' then
    start_live(stay, (forced or job.state and job.forced ~= '0') and 1 or 0)
  elseif job.service == 'ingestion' and job.state ~= 'running' then
    if forced then call('HSET', key('job', id), 'forced', 1) end
    enqueue(id, 'ingestion')
  else
    -- Starting over at each event would starve a stay whose results keep coming.
    call('HSET', key('job', id), 'again', (forced or job.again == '1') and 1 or 0)
  end
end

function operations.backfill()
  if call('HEXISTS', key('stay', input.stay), 'live') == 1 then return end
  call('HSET', key('stay', input.stay), 'backfilled', input.log)
  start_draft(input.stay, 'span-tagging', {priority = BACKFILL, log = input.log, worklist = input.worklist})
end

function operations.verify()
  create(input.id, 'scoring', {stay = input.stay, revision = input.revision, priority = VERIFY})
end

function operations.withdraw() remove(input.id) end

function operations.ping() end

-- A short queue is shared between the workers that could start on it now.
local function idle_workers(service)
  local idle, leases = call('ZCOUNT', key('workers', service), now, '+inf'), {}
  for _, id in ipairs(call('ZRANGE', key('running', service), 0, -1)) do
    local lease = call('HGET', key('job', id), 'lease')
    if not leases[lease] then leases[lease], idle = true, idle - 1 end
  end
  return math.max(1, idle)
end

-- One batch has one priority, so a live discharge never waits for backfilled stays that came after it.
function operations.claim()
  local queue, jobs, position = key('queued', input.service), {}, 0
  local size = math.min(input.size, math.ceil(call('ZCARD', queue) / idle_workers(input.service)))
  while true do
    local id = call('ZRANGE', queue, position, position)[1]
    if not id then break end
    local job = read(key('job', id))
    if tonumber(job.format) > input.format then
      position = position + 1
    elseif #jobs > 0 and (#jobs == size or jobs[1].alone or job.alone or job.priority ~= jobs[1].priority) then
      has_work[input.service] = true
      break
    else
      if input.service == 'ingestion' then
        -- The record is read after this moment, so it holds whatever these events were about.
        local events = call('HMGET', key('stay', job.stay), 'origin', 'last_event')
        job.origin, job.last_event = events[1], events[2]
        write(key('job', id), {origin = job.origin, last_event = job.last_event})
      end
      move(id, 'running', input.service, now + input.lease_ms)
      job.id, job.lease = id, input.lease
      jobs[#jobs + 1] = job
    end
  end
  for _, job in ipairs(jobs) do write(key('job', job.id), {lease = input.lease, batch = #jobs}) end
  return jobs
end

-- Only the holder of a job's lease may settle it. Returns the stays that were purged under the worker.
function operations.settle()
  local outcomes = {retry = retry, fail = fail, wait = wait_out, lose = lose}
  local purged = {}
  for _, result in ipairs(input.results) do
    local job = read(key('job', result.id))
    if job.lease ~= result.lease then
      if call('HEXISTS', key('stay', result.stay), 'purged') == 1 then purged[#purged + 1] = result.stay end
    elseif result.outcome == 'done' then
      succeed(result.id, job, result)
    else
      outcomes[result.outcome](result.id, job, result.cause)
    end
  end
  return purged
end

-- A worker's heartbeat: it renews its own leases, and then frees those of dead workers of every service.
function operations.beat()
  call('ZADD', key('workers', input.service), now + input.lease_ms, input.worker)
  for _, id in ipairs(input.held) do
    if call('HGET', key('job', id), 'lease') == input.lease then
      call('ZADD', key('running', input.service), now + input.lease_ms, id)
    end
  end
  for _, service in ipairs(input.services) do
    call('ZREMRANGEBYSCORE', key('workers', service), 0, now)
    for _, id in ipairs(call('ZRANGEBYSCORE', key('running', service), 0, now)) do
      local job = read(key('job', id))
      if tonumber(job.format) <= input.format then lose(id, job, 'crashed') end
    end
    for _, id in ipairs(call('ZRANGEBYSCORE', key('waiting', service), 0, now, 'LIMIT', 0, 1000)) do
      enqueue(id, service)
    end
    if call('ZCARD', key('queued', service)) > 0 then has_work[service] = true end
  end
end

-- A draft starts over, because the fault may lie in what an earlier stage made.
function operations.retry()
  local job = read(key('job', input.id))
  if job.state ~= 'failed' or tonumber(job.format) > input.format then return end
  if not is_draft(input.id) then
    enter(input.id, job.service)
  elseif tonumber(job.priority) == LIVE then
    start_live(job.stay, 1)
  else
    start_draft(job.stay, 'span-tagging', {priority = BACKFILL, log = job.log, worklist = job.worklist})
  end
  return {input.id}
end

-- The revision stays, so that a later draft of this stay cannot pass for an older one that was signed.
function operations.purge()
  local name = key('stay', input.stay)
  local revision = call('HGET', name, 'revision') or 0
  call('DEL', name)
  write(name, {revision = revision, purged = 1})
  remove('draft:' .. input.stay)
  remove('webhook:' .. input.stay)
  call('SREM', key('done'), input.stay)
  call('SREM', key('stale'), input.stay)
  notify('review', input.stay)
end

-- Puts back what the archive knows of a stay. A recent announcement is made again: it may have been lost too.
function operations.restore()
  write(key('stay', input.stay), input.fields)
  if not input.fields.current then return end
  call('SADD', key('done'), input.stay)
  announce(input.stay, call('HGET', key('stay', input.stay), 'cancelled') == '1')
end

-- An emptied Redis would hand out revisions that are taken.
if not input.rebuilding and call('EXISTS', key('ledger')) == 0 then return redis.error_reply('NOLEDGER') end

local value = operations[operation]()

-- One Celery message in a queue is enough: the worker that takes it sends another if work is left.
local wake = {}
for _, service in ipairs(CELERY_SERVICES) do
  if has_work[service] and call('LLEN', 'wardnote.' .. service) == 0 then wake[#wake + 1] = service end
end
return {wake, value and #value > 0 and cjson.encode(value) or '[]'}
