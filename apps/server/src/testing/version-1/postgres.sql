CREATE TABLE public.agents (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    revision integer NOT NULL,
    published_version integer,
    created_at text NOT NULL,
    updated_at text NOT NULL,
    description text NOT NULL,
    search text NOT NULL,
    draft text NOT NULL
);
CREATE TABLE public.calls (
    conversation_id text NOT NULL COLLATE pg_catalog."C",
    call_key text NOT NULL COLLATE pg_catalog."C",
    alive_at bigint NOT NULL,
    result text
);
CREATE TABLE public.conversations (
    id text NOT NULL COLLATE pg_catalog."C",
    revision integer NOT NULL,
    active_at bigint NOT NULL,
    ended_at bigint,
    state text NOT NULL
);
CREATE TABLE public.history_size (
    id integer NOT NULL,
    bytes bigint NOT NULL
);
CREATE TABLE public.keys (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    role text NOT NULL,
    hash text NOT NULL COLLATE pg_catalog."C",
    created_at text NOT NULL
);
CREATE TABLE public.meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE public.migrations (
    version integer NOT NULL
);
CREATE TABLE public.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    tool_id text NOT NULL COLLATE pg_catalog."C",
    tool_name text NOT NULL,
    class smallint NOT NULL,
    version integer,
    snapshot text COLLATE pg_catalog."C",
    conversation_id text COLLATE pg_catalog."C",
    duration_ms double precision NOT NULL,
    error_type text,
    error text,
    size integer NOT NULL,
    input text NOT NULL,
    trace text NOT NULL
);
CREATE TABLE public.secrets (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    hosts text NOT NULL,
    updated_at text NOT NULL,
    ciphertext text NOT NULL
);
CREATE TABLE public.settings (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL
);
CREATE TABLE public.snapshots (
    hash text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL,
    operations text NOT NULL
);
CREATE TABLE public.tasks (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    revision integer NOT NULL,
    published_version integer,
    created_at text NOT NULL,
    updated_at text NOT NULL,
    description text NOT NULL,
    search text NOT NULL,
    draft text NOT NULL
);
CREATE TABLE public.tools (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    revision integer NOT NULL,
    published_version integer,
    created_at text NOT NULL,
    updated_at text NOT NULL,
    description text NOT NULL,
    search text NOT NULL,
    draft text NOT NULL
);
CREATE TABLE public.uses (
    owner_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    target text NOT NULL COLLATE pg_catalog."C",
    target_version integer
);
CREATE TABLE public.versions (
    owner_id text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    fingerprint text NOT NULL,
    changelog text NOT NULL,
    published_at text NOT NULL,
    orphaned_at bigint,
    frozen text NOT NULL
);
INSERT INTO public.agents VALUES ('01a2d5b3-4caf-7000-9b1a-cc2207c346ea', 'billing', 'uxRZTocmR3wsY2hZj4qOfXnrLDQCus2P2zDGhHo8Zlk', 1, 1, '2027-01-02T09:20:27.311Z', '2027-01-02T09:20:27.311Z', 'null', 'billing
', '{"name":"billing","tools":[{"tool_id":"01a2d5b3-4bd6-7000-84dd-6e7a46331160"}]}');
INSERT INTO public.agents VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 'front_desk', '-UH3vqMmxN7-vfsMwgUp1bDNaanUP6Si-fWdrVvthZY', 1, 1, '2027-01-02T09:20:27.439Z', '2027-01-02T09:20:27.439Z', 'null', 'front_desk
', '{"name":"front_desk","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"tools":[{"tool_id":"01a2d5b3-4a90-7000-b874-42217c01deac"},{"tool_id":"01a2d5b3-4b6c-7000-8050-73dc29415faa"},{"tool_id":"01a2d5b3-4c04-7000-af95-0b461a4d425e"},{"tool_id":"01a2d5b3-4cd5-7000-b00b-07481585abcb"}],"tasks":[{"task_id":"01a2d5b3-4c2c-7000-9c11-d9200317c00c"}],"on_enter":{"tool_id":"01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25"}}');
INSERT INTO public.agents VALUES ('01a2d5b3-4da9-7000-b2cd-e401e0da3db5', 'unpublished', 'H62r1Y00-BJZT8znHZfjHgJF9263QoSyXjqOG-KpRmo', 1, NULL, '2027-01-02T09:20:27.561Z', '2027-01-02T09:20:27.561Z', 'null', 'unpublished
', '{"name":"unpublished"}');
INSERT INTO public.calls VALUES ('01a2d5b3-4dcc-7000-a012-db59bd7e0395', 'A1GA8miYuYXgFAb1XVfY7x-Es8OyL5AYphdh7BrpBsI', 1798881627716, 'wX5qvDSoSktoQJfoXIl9TlUlzKpBBy20AxSGtp33uIMeHAjRdM+USy9NX61mUj8kyaxaEbU7BjaSICYY8lI718rZ8GB82frmysphRGr04IcYjX/rC8lJO+EQmdnxBeriQuPQAoUfewHiQzsZjg0ghmcgtUDy92CY1EwrXH3qM/C7Vy0nfMPfskJfc/aiOpMkn4wHsNd7QXJzqD5G77utrNwFp3A7L7/8JHqv9NvkKxeOyWvoSLZ6IqtPLVHRnZIleK+bVeOruRuzq9OKAmAPcFhYmBg8QyN053w363hfuHc+kIBe3XHgro36ZihmMkLb3RQipNnbfW9h2ccAsVS3NGsk0yjktxBlvQewPQ/u5VwqQYFF1c1P0wppzNpTj2/5AaESEHQ1ECRBT+HS3hgX+hQbH51RU+O3ISMZuNYv7/2aYGaj227hzECZdd1DVJ3Bh3gtELTLwwJyZwtJ0oQhOmC+kvnn4yiC+KpKZBredy4nmkh/mOEI2tz6Ry6chYkmYgOIiHB773xu+c4NIkbYe2YUpJa+MtQ5A31B9rt5E2YIMDLpjfrlyCs7bQDUYN3elRlXWB+xkl+BkSRJ4iNFw9fmHucTlkDH5+d2WagaESyOcbnj+82Jlxg1jHp6YOKd6m+vbj8u5I0Qw1oBmLJZD8bK8G4CddrjglA8Eh2NK51Gr8EGvC1ipL/3oNzlaXDRYcl0cy55ws4mYCxYEwCWwQpDsPqGrokoEg71ia6CbCLQhQAQQ0RVfUvUnv/gpBRNCIUwgAyCHaWSJBi9PwyYy8EIE7vME/nt35zujYYqdn+Ocbc10/cf');
INSERT INTO public.calls VALUES ('01a2d5b3-4dcc-7000-a012-db59bd7e0395', 'hoUB-dU7_VvNcAgy5DRGDGJZvSB1RMTEl50G5-h_KRU', 1798881627783, 'sqJi3Dc0avYcIfli1E8GBSZdZteFWUmCKXZwD09S2JUDEwGBiEjDWDpy5878akBZWr2vmKGSWeUHMG0LUQsP9wt08BsXoUWOYss9NT3Wn1ubaN3LjNfux4oyDtLQ8eM2QD2XPAQu3fxtcXFYrDsDhScV1CnscO5M1+YUkXJpO8m/kE1JIpuKwuoABIWRkJDLcxMxeA9xYF+ukbCOIYM+j7UTbgO7bbnCJIjGQsD3B5Q0uCNjjeyXYW/MvT0i/yaaXvf/54xKb4f7yrf9Fj4P/7rtyvw29yqgZ0R5OtOANbEtQATmDYfProJcwgrcA94P8sw7EKjhslRvOeLdo/Ia9zvyvkPKqAwAvqnouxU8h9w0JKmPMBDQOrnXOUxeoCvuDB3TyxFjk0MFcGLza/FSyHkNhqdROaeYrbbos24v5HrVSKuzdiOfeSvwhkYH4bE1tUuXQhJ8mRqzodULGjMP6oQmEduX+Hv8U2Zsj8Wx5EwzLRd/gxvqWwPhekDQXFR5Oii9Tb7riPqJ1WNsbdWbj6P2upkEEDs5pdgr14kO0x5QldFE06seZC5OXsmblgB6j8lhp6LyDE7AUTefUoDaC+0az/Vv9A==');
INSERT INTO public.calls VALUES ('01a2d5b3-4dcc-7000-a012-db59bd7e0395', '-vsuKVLe75K8IX3ZRNjNllsXVsBbQY2fkF9Gpsq2t80', 1798881627806, '1iLxz53s7FA35WJwqxhqvd3J9eTUTMCwZaYBpOeuUhxlA1I6uRazHpqa1maMKck+IqHfAAawzyYCUZDhlOQPREmyfFDhLGqYeRRMFyHyM4CC8x8dP9JzdRKc9KVuUOv6qrz+p4/5aQTIASwKTivGHUUy62opePpu06zy3MLh2HLBjFOlLG3Qk3z59cwxVdKd0icCV1oh+Kt1wkhLBEaZcTsZnhqmOoRCNJcxONrr/sqBxYPp+uJJGY8hV2P5jnHcM9twGUMyVu/1bQYepKjWzMwxzphACuBAGYrr3wegcIypHngEk3T3AiWSuEJgKbQOrLVj6v35B6HzJuUReD++yfg4Dw4q8SKYxPSAOPabFq7Lfm1gaLLRyqdU/NYltbm+8X99exU6WNgQyQjZzIRO+MeYliX17Pb2ZIFTfOR02PAXhjUVpn05UYMVVyfsE7IBiiuXJXuP9cLISR9cTCR9naeEHLkONx9731ejk05XWjZoutBzFHiV6m7pXs5iPTFB388Klen4wuwgyfm7U/+57a0TTSbzVCsCtNQ=');
INSERT INTO public.calls VALUES ('01a2d5b3-4dcc-7000-a012-db59bd7e0395', '-l_QXWosC3OIth6hwEmCXvdGHl15L0k_PexU7t0j4mk', 1798881627827, 'E9QRzD6fw/7cdMI39nRHekd8dbF4LSmQO39wK3wueasNI32alo1tAM0Us0JYzDWU5PynVcz1s+bnaQjvjrwe//TN24Q04ddIe4WUsphXwKTLtr+hyd9w7o8EyVrnrDR+oiAFXrMUJItyga4LzOpuCBEfw2wtXKtvu4Ki6x+WSjmB0vEqCMkv7g4QpeSL82tJItnhPQrdr1tDyG5XaqG/zGTUjKmM2argOAhTNLY/9+lXTN2xNIaZz0Hn+ONy7fAXNmsTenP73/9ahuG7WhVB/oXj/awpr4IlP7lgXgdIjRhGuJZ6qex+A4vSfxJgosfU/E/SNUV9eEZv1BHAIIDUVH0XbjK1Ml5wJI6R69tlXpEZBlLO3tM7dAR8f8HE8OzUDfP8d4mspWPLpDllvIQkoYHsj2WnUcNUdo6JQnui+aOy6tWN4NybewsYev39iQKGZvLROqKQvn1v6fbJD8jnLF5ekpG/2d0Jded0dwnSMvGlfaqCBwvwrV8HOcvu5iBL7l8scw8Wb/SJ3JiBk0LeoasKBvUj1m0p75+rpVAZKH0/UFhHTFwz0FEyvjkDwZAP3GVY/SvkHF7xDnHBRFHz5lXwkUMRTa1OZmoObGwBN+nZHPZP');
INSERT INTO public.conversations VALUES ('01a2d5b3-4dcc-7000-a012-db59bd7e0395', 3, 1798881627773, NULL, 'rJa28LgLnyuAwynDn9modm8V6BztwyMETHzt++sFyRNMDoFPu1/PLshpquaXP5wvO1cc68XvXRIp1sutEoueCEfcJcwFe6JqgZw+V0+/wfunbHHE4LA2ylA5HNSAyW3jN1ObUc/+xQE84xzbGMQb76MqRjqNEcrU29k+qbp57pAK0GRTMsr85KBOkdO4/TxX49Hm8aG9HQ0wsju3y0vYdGJNJVldNdEwhHI5weCoYdWJc0ZbVYxanBi7pkCIdil5GcjHUdb1J/Y8AMtJff9yvd/TK6lD4jvlSpxFrg9HfYTy5l+Y6G48UZ1WnAUhi5UMMPTEat9jVYP649rRzcUzcPfuh5WVC7Ob8gnMqWM47k9aanORTXufjZ55RJQpONqRpToL3Ks8CmJnwV87yM191Ae1wjXcK5VcDmYX8jOzIKJ/fRqg7oJoTq861c2A21p6mGfuuuH5u5lHheNIdPqM0LR1DC7YXaPkrNhhs+7RwminF1NVmfdIctBYwX0g');
INSERT INTO public.conversations VALUES ('01a2d5b3-4ec0-7000-a827-b581cb738369', 4, 1798881627919, 1798881627919, 'XRBGCJznLMkF/JEEtxbezrls8gD1JGIJWWeimYqG6GwTB3/h5FtLHv1hcFDEYcgSwR/jxePBY2KxUhhVit0ckNz9/cKF9eWsLLHJ8U/+JqC2vYN/mdV/1Uu7RzMiIFQOZePgIoM6KyAw9TwpzMOyB6H1kHYBVs1tlcTQqEhu9gKBh7nMRWAgoVJJLZi9P8JwrRO9qY6wsMyLxFtIprt7GAnCuJX9uJKgaDjc77vwrX9XqYoDGGoPxG+6K42Wgb0DjrQQ3Lpw8EQDi8QISsFZFZZx6y7HJb+0A/aQCYKtV1y7SdrCfqeGPqSDjhy62wM=');
INSERT INTO public.history_size VALUES (1, 16679);
INSERT INTO public.keys VALUES ('01a2d5b3-4a5f-7000-af32-2ca662e2a158', '"Phone line"', 'runtime', '15e48d8f23ee650c15c894e2ee4f34cf94cd76c074ac44524e29dc1b9b245e8d', '2027-01-02T09:20:26.719Z');
INSERT INTO public.keys VALUES ('01a2d5b3-4a65-7000-9039-c46d229ad39f', '"Support"', 'viewer', '34aab494711f77ed0d62d0d75cb503c3cb85e05eef153f781d056de83b9d1e49', '2027-01-02T09:20:26.725Z');
INSERT INTO public.meta VALUES ('encryption_check', '-xdEetScuflyE9lT4aNLW0wBMFMQO1YgaVRXE_r1WuE');
INSERT INTO public.meta VALUES ('seeded', 'yes');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.runs VALUES ('01a2d5b3-4dd1-7000-a393-2c9ee0a6e244', '01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', 'greet', 3, 1, NULL, '01a2d5b3-4dcc-7000-a012-db59bd7e0395', 2.851, NULL, NULL, 857, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{"note":"Plaintext note"},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4dd1-7000-a393-2c9ee0a6e244","ok":true,"duration_ms":2.851,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"add_message","text":"This is Nordlys.","scope":"conversation"}],"userdata":{"note":"Plaintext note"},"ended_call":false,"handed_off":false,"transferred":false},[0,23,156,{"detail":{"text":"This is Nordlys."}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4de7-7000-833c-66ffc3947854', '01a2d5b3-4a90-7000-b874-42217c01deac', 'look_up', 3, 1, NULL, '01a2d5b3-4dcc-7000-a012-db59bd7e0395', 71.05, NULL, NULL, 2227, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{"note":"Plaintext note"},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4de7-7000-833c-66ffc3947854","ok":true,"duration_ms":71.05,"error":null,"error_type":null,"llm_response":"{\"responses\":[{\"operation\":\"http\",\"response\":{\"patient\":{\"name\":\"Ingrid Plaintext\"},\"access_token\":\"[hidden]\"}},{\"operation\":\"code\",\"response\":{\"letters\":16}}]}","llm_is_error":false,"effects":[{"kind":"say","text":"Hello Ingrid Plaintext.","wait_for_playback":false}],"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]"},"ended_call":false,"handed_off":false,"transferred":false},[0,23,42245,{"detail":[{"request":{"method":"GET","url":"http://127.0.0.1:38197/patients?phone=%2B4755509871","headers":{"X-Key":"[secret:CLINIC_KEY]"},"body":null},"response":{"status":200,"headers":{"content-type":"application/json","date":"Sat, 02 Jan 2027 09:20:27 GMT","connection":"keep-alive","keep-alive":"timeout=5","transfer-encoding":"chunked"},"body":{"patient":{"name":"Ingrid Plaintext"},"access_token":"[hidden]"}},"mocked":false}],"published":["Ingrid Plaintext","[hidden]"]},1,42268,45313,{"detail":[{"request":{"method":"GET","url":"http://127.0.0.1:38197/down","headers":{},"body":null},"response":{"status":500,"headers":{"content-type":"application/json","date":"Sat, 02 Jan 2027 09:20:27 GMT","connection":"keep-alive","keep-alive":"timeout=5","transfer-encoding":"chunked"},"body":{"patient":{"name":"Ingrid Plaintext"},"access_token":"[hidden]"}},"mocked":false}],"status":"failed","error":"HTTP request failed with status 500","error_type":"endpoint_error","background":true},2,55681,10919,{"detail":[{"logs":[],"logs_dropped":0,"result":{"letters":16},"line":null,"fetches":[]}],"published":[16]},3,66600,268,{"detail":{"text":"Hello Ingrid Plaintext."}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4e7c-7000-b91a-653a75220826', '01a2d5b3-4b6c-7000-8050-73dc29415faa', 'book', 3, 1, NULL, '01a2d5b3-4dcc-7000-a012-db59bd7e0395', 0.185, NULL, NULL, 1122, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]"},"arguments":{"day":"friday"}}', '[1,{"run_id":"01a2d5b3-4e7c-7000-b91a-653a75220826","ok":true,"duration_ms":0.185,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"say","text":"Ingrid Plaintext, friday it is.","wait_for_playback":false}],"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]","day":"friday"},"ended_call":false,"handed_off":false,"transferred":false},[-1,13,49,"friday",1,62,35,{"detail":{},"published":1},2,97,30,{"detail":{"left":"friday","branch":"else"}},4,127,41,{"detail":{"text":"Ingrid Plaintext, friday it is."}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4e9d-7000-aabe-6d50a01eba51', '01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 'dial', 3, 1, NULL, '01a2d5b3-4dcc-7000-a012-db59bd7e0395', 0.223, NULL, NULL, 964, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]","day":"friday"},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4e9d-7000-aabe-6d50a01eba51","ok":true,"duration_ms":0.223,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"send_dtmf","digits":"[secret:PIN]#"}],"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]","day":"friday"},"ended_call":false,"handed_off":false,"transferred":false},[0,10,187,{"detail":{"digits":"[secret:PIN]#"}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4eb3-7000-b469-b2bac178aa3b', '01a2d5b3-4b6c-7000-8050-73dc29415faa', 'book', 2, 1, NULL, '01a2d5b3-4dcc-7000-a012-db59bd7e0395', 0.035, 'arguments', '"Tool arguments are invalid at day: is required"', 968, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]","day":"friday"},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4eb3-7000-b469-b2bac178aa3b","ok":false,"duration_ms":0.035,"error":"Tool arguments are invalid at day: is required","error_type":"arguments","llm_response":"Tool arguments are invalid at day: is required","llm_is_error":true,"effects":[],"userdata":{"note":"Plaintext note","name":"Ingrid Plaintext","access_token":"[hidden]","day":"friday"},"ended_call":false,"handed_off":false,"transferred":false},[]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4ec7-7000-923d-68f68fc969d4', '01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', 'greet', 3, 1, NULL, '01a2d5b3-4ec0-7000-a827-b581cb738369', 0.064, NULL, NULL, 809, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4ec7-7000-923d-68f68fc969d4","ok":true,"duration_ms":0.064,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"add_message","text":"This is Nordlys.","scope":"conversation"}],"userdata":{},"ended_call":false,"handed_off":false,"transferred":false},[0,9,40,{"detail":{"text":"This is Nordlys."}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4ed3-7000-8345-ab4108ba8a06', '01a2d5b3-4c04-7000-af95-0b461a4d425e', 'forward', 3, 1, NULL, '01a2d5b3-4ec0-7000-a827-b581cb738369', 0.154, NULL, NULL, 820, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4ed3-7000-8345-ab4108ba8a06","ok":true,"duration_ms":0.154,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"transfer","destination":"+4755500000","mode":"cold","ringing_timeout":30,"on_failure":"continue"}],"userdata":{},"ended_call":false,"handed_off":false,"transferred":true},[0,12,128,{"detail":{}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4edb-7000-9cba-86b7d0f22812', '01a2d5b3-4cd5-7000-b00b-07481585abcb', 'to_billing', 3, 1, NULL, '01a2d5b3-4ec0-7000-a827-b581cb738369', 12.283, NULL, NULL, 780, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"userdata":{},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4edb-7000-9cba-86b7d0f22812","ok":true,"duration_ms":12.283,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"handoff","agent_name":"billing","context":"transcript"}],"userdata":{},"ended_call":false,"handed_off":true,"transferred":false},[0,8,12247,{"detail":{}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4f0d-7000-bd58-018d15860ea5', '01a2d5b3-4bd6-7000-84dd-6e7a46331160', 'leave', 3, 1, NULL, '01a2d5b3-4ec0-7000-a827-b581cb738369', 0.178, NULL, NULL, 792, '{"channel":"phone","keypad":true,"human_phone_number":"+4755509871","vars":{},"userdata":{},"arguments":{}}', '[1,{"run_id":"01a2d5b3-4f0d-7000-bd58-018d15860ea5","ok":true,"duration_ms":0.178,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"generate_reply","instructions":"Say goodbye.","wait_for_playback":false},{"kind":"end_call"}],"userdata":{},"ended_call":true,"handed_off":false,"transferred":false},[0,9,41,{"detail":{}},1,50,11,{"detail":{}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4f21-7000-b317-476391dd0e9a', '01a2d5b3-4b6c-7000-8050-73dc29415faa', 'book', 3, 2, NULL, NULL, 0.079, NULL, NULL, 737, '{"arguments":{"day":"Plaintext day"},"channel":"text"}', '[1,{"run_id":"01a2d5b3-4f21-7000-b317-476391dd0e9a","ok":true,"duration_ms":0.079,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"say","text":"Second version: Plaintext day.","wait_for_playback":false}],"userdata":{},"ended_call":false,"handed_off":false,"transferred":false},[0,10,60,{"detail":{"text":"Second version: Plaintext day."}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4f47-7000-af18-6f0b88c21fc7', '01a2d5b3-4f27-7000-b82e-f554486d604b', 'deleted', 3, 1, NULL, NULL, 0.044, NULL, NULL, 636, '{"channel":"text"}', '[1,{"run_id":"01a2d5b3-4f47-7000-af18-6f0b88c21fc7","ok":true,"duration_ms":0.044,"error":null,"error_type":null,"llm_response":null,"llm_is_error":false,"effects":[{"kind":"say","text":"Gone.","wait_for_playback":false}],"userdata":{},"ended_call":false,"handed_off":false,"transferred":false},[0,8,25,{"detail":{}}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4f5a-7000-ad99-bc0d1b95b181', '01a2d5b3-4a90-7000-b874-42217c01deac', 'look_up', 1, NULL, 'fWDuiHhZhxAY1ToWYTEzaD80HYOuRh02CLnQYlQyuv0', NULL, 18.423, NULL, NULL, 2145, '{"human_phone_number":"+4755509871"}', '[1,{"run_id":"01a2d5b3-4f5a-7000-ad99-bc0d1b95b181","ok":true,"duration_ms":18.423,"error":null,"error_type":null,"llm_response":"{\"responses\":[{\"operation\":\"http\",\"response\":{\"patient\":{\"name\":\"Ingrid Plaintext\"},\"access_token\":\"[hidden]\"}},{\"operation\":\"code\",\"response\":{\"letters\":16}}]}","llm_is_error":false,"effects":[{"kind":"say","text":"Hello Ingrid Plaintext.","wait_for_playback":false}],"userdata":{"name":"Ingrid Plaintext","access_token":"[hidden]"},"ended_call":false,"handed_off":false,"transferred":false},[0,33,12177,{"detail":[{"request":{"method":"GET","url":"http://127.0.0.1:38197/patients?phone=%2B4755509871","headers":{"X-Key":"[secret:CLINIC_KEY]"},"body":null},"response":{"status":200,"headers":{"content-type":"application/json","date":"Sat, 02 Jan 2027 09:20:28 GMT","connection":"keep-alive","keep-alive":"timeout=5","transfer-encoding":"chunked"},"body":{"patient":{"name":"Ingrid Plaintext"},"access_token":"[hidden]"}},"mocked":false}],"published":["Ingrid Plaintext","[hidden]"]},1,12210,4280,{"detail":[{"request":{"method":"GET","url":"http://127.0.0.1:38197/down","headers":{},"body":null},"response":{"status":500,"headers":{"content-type":"application/json","date":"Sat, 02 Jan 2027 09:20:28 GMT","connection":"keep-alive","keep-alive":"timeout=5","transfer-encoding":"chunked"},"body":{"patient":{"name":"Ingrid Plaintext"},"access_token":"[hidden]"}},"mocked":false}],"status":"failed","error":"HTTP request failed with status 500","error_type":"endpoint_error","background":true},2,12760,5546,{"detail":[{"logs":[{"level":"log","text":"seen"}],"logs_dropped":0,"result":{"letters":16},"line":null,"fetches":[]}],"published":[16]},3,18306,78,{"detail":{"text":"Hello Ingrid Plaintext."},"status":"simulated","error":null,"error_type":null}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4f8e-7000-b4fa-4a11e71d0256', '01a2d5b3-4f7f-7000-a712-c05f652e6a48', 'never_published', 0, NULL, 'aSzfbspiK1MUutlTyZXECAdt50AbNacEuf9woYSBUeQ', NULL, 11.935, 'code_error', '"No Plaintext here"', 1391, '{"channel":"web","mocks":{"rpc":{"cart":{"total":19.9}},"http":[{"url":"https://shop.example/*","status":404}]}}', '[1,{"run_id":"01a2d5b3-4f8e-7000-b4fa-4a11e71d0256","ok":false,"duration_ms":11.935,"error":"No Plaintext here","error_type":"code_error","llm_response":"Sorry, I wasn''t able to complete that just now.","llm_is_error":true,"effects":[],"userdata":{},"ended_call":false,"handed_off":false,"transferred":false},[0,15,219,{"detail":{"payload":null,"result":{"total":19.9}},"published":[19.9],"status":"simulated","error":null,"error_type":null},1,234,1843,{"detail":[{"request":{"method":"GET","url":"https://shop.example/Plaintext-tree","headers":{},"body":null},"response":{"status":404,"headers":{},"body":null},"mocked":true}],"status":"failed","error":"HTTP request failed with status 404","error_type":"endpoint_error","hint":"If 404 is an answer that you expect, list it in on_status and branch on the result."},2,2077,9806,{"detail":[{"logs":[],"logs_dropped":0,"result":null,"line":2,"fetches":[]}],"status":"failed","error":"No Plaintext here","error_type":"code_error"}]]');
INSERT INTO public.runs VALUES ('01a2d5b3-4fa4-7000-8312-374a3bd7092d', '01a2d5b3-4f7f-7000-a712-c05f652e6a48', 'never_published', 0, NULL, 'aSzfbspiK1MUutlTyZXECAdt50AbNacEuf9woYSBUeQ', NULL, 7.2, 'code_error', '"No Plaintext here"', 1385, '{"channel":"web","mocks":{"rpc":{"cart":{"total":19.9}},"http":[{"url":"https://shop.example/*","status":404}]}}', '[1,{"run_id":"01a2d5b3-4fa4-7000-8312-374a3bd7092d","ok":false,"duration_ms":7.2,"error":"No Plaintext here","error_type":"code_error","llm_response":"Sorry, I wasn''t able to complete that just now.","llm_is_error":true,"effects":[],"userdata":{},"ended_call":false,"handed_off":false,"transferred":false},[0,16,87,{"detail":{"payload":null,"result":{"total":19.9}},"published":[19.9],"status":"simulated","error":null,"error_type":null},1,103,117,{"detail":[{"request":{"method":"GET","url":"https://shop.example/Plaintext-tree","headers":{},"body":null},"response":{"status":404,"headers":{},"body":null},"mocked":true}],"status":"failed","error":"HTTP request failed with status 404","error_type":"endpoint_error","hint":"If 404 is an answer that you expect, list it in on_status and branch on the result."},2,220,6945,{"detail":[{"logs":[],"logs_dropped":0,"result":null,"line":2,"fetches":[]}],"status":"failed","error":"No Plaintext here","error_type":"code_error"}]]');
INSERT INTO public.secrets VALUES ('01a2d5b3-4a30-7000-a631-11de3658b9e6', 'CLINIC_KEY', '["127.0.0.1"]', '2027-01-02T09:20:26.671Z', 'yQTYXJp+swG3dM4f7bzyO+cPOrNKfYHWQyVK2RLBjnb0G7ZbEeLyKvDVxEIibGzVyYuf');
INSERT INTO public.secrets VALUES ('01a2d5b3-4a51-7000-aea0-af4e3fd1968b', 'PIN', '[]', '2027-01-02T09:20:26.705Z', 'rKQdYF12vt0HBAkmySLvtnFC5Ac5gM8MwvNo3x5yeXI=');
INSERT INTO public.settings VALUES ('allow_hosts', '["127.0.0.1:38197"]');
INSERT INTO public.settings VALUES ('run_retention_days', '30');
INSERT INTO public.settings VALUES ('history_max_mb', '200');
INSERT INTO public.snapshots VALUES ('fWDuiHhZhxAY1ToWYTEzaD80HYOuRh02CLnQYlQyuv0', 699, '[{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/patients","query":{"phone":"{{system_vars.human_phone_number}}"},"headers":{"X-Key":"{{secrets.CLINIC_KEY}}"}},"publish_fields":[{"path":"patient.name","store":"userdata"},{"path":"access_token","store":"userdata"}]},{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/down"},"background_execution":true},{"kind":"code","config":{"source_ts":"export default async function handler(input) {\nconsole.log(\"seen\"); return { letters: input.userdata.name.length };\n}"},"publish_fields":[{"path":"letters","store":"tooldata"}]},{"kind":"say","config":{"text":"Hello {{userdata.name}}.","wait_for_playback":null}}]');
INSERT INTO public.snapshots VALUES ('aSzfbspiK1MUutlTyZXECAdt50AbNacEuf9woYSBUeQ', 347, '[{"kind":"frontend_rpc","config":{"method":"cart"},"publish_fields":[{"path":"total","store":"tooldata"}]},{"kind":"http","config":{"method":"GET","url":"https://shop.example/Plaintext-tree"},"on_error":"continue"},{"kind":"code","config":{"source_ts":"export default async function handler(input) {\nthrow new Error(\"No Plaintext here\");\n}"}}]');
INSERT INTO public.tasks VALUES ('01a2d5b3-4c2c-7000-9c11-d9200317c00c', 'verify', 'Qlli40J5XoUgxNRhsegN2EChMc3VIDW8rD4L5WMtIDc', 1, 1, '2027-01-02T09:20:27.180Z', '2027-01-02T09:20:27.180Z', 'null', 'verify
', '{"name":"verify","tools":[{"tool_id":"01a2d5b3-4b9d-7000-893c-faa1a1c0d906"}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4a90-7000-b874-42217c01deac', 'look_up', 'vJnlH189dbbalVSNr_2XQevHaaUHgD5I3SkvunRTNWQ', 1, 1, '2027-01-02T09:20:26.768Z', '2027-01-02T09:20:26.768Z', '"Does look_up."', 'look_up
does look_up.', '{"name":"look_up","description":"Does look_up.","operations":[{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/patients","query":{"phone":"{{system_vars.human_phone_number}}"},"headers":{"X-Key":"{{secrets.CLINIC_KEY}}"}},"publish_fields":[{"path":"patient.name","store":"userdata"},{"path":"access_token","store":"userdata"}]},{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/down"},"background_execution":true},{"kind":"code","config":{"source_ts":"export default async function handler(input) {\nconsole.log(\"seen\"); return { letters: input.userdata.name.length };\n}"},"publish_fields":[{"path":"letters","store":"tooldata"}]},{"kind":"say","config":{"text":"Hello {{userdata.name}}.","wait_for_playback":null}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4b6c-7000-8050-73dc29415faa', 'book', 'GNoP9mHLCwYc_cAWtqEfJDC-f57W84xxjmvdg5pGglc', 3, 2, '2027-01-02T09:20:26.988Z', '2027-01-02T09:20:27.543Z', '"A draft, with a \u0000 and an å."', 'book
a draft, with a � and an å.', '{"name":"book","description":"A draft, with a \u0000 and an å.","operations":[{"kind":"say","config":{"text":"Second version: {{args.day}}."}}],"json_schema":{"type":"object","properties":{"day":{}},"required":["day"]},"tests":[{"name":"Sunday","arguments":{"day":"sunday"},"expect":{"ok":true}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 'dial', 'TrV8WVmRz6wdJoGXXhylvfcDnIfxocBxUXZ15I9g9N0', 1, 1, '2027-01-02T09:20:27.037Z', '2027-01-02T09:20:27.037Z', '"Does dial."', 'dial
does dial.', '{"name":"dial","description":"Does dial.","operations":[{"kind":"send_dtmf","config":{"digits":"{{secrets.PIN}}#"}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', 'greet', 'l57gSYCgkpIX_tIGCY9GobOWlllh2BiFxhQ7_eISlsU', 1, 1, '2027-01-02T09:20:27.059Z', '2027-01-02T09:20:27.059Z', '"Does greet."', 'greet
does greet.', '{"name":"greet","description":"Does greet.","operations":[{"kind":"add_message","config":{"text":"This is {{vars.clinic}}."}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4bd6-7000-84dd-6e7a46331160', 'leave', '54PlciNHyidP87OWVQSfJZ-DqjU_UzQdPpAPXssWxLo', 1, 1, '2027-01-02T09:20:27.094Z', '2027-01-02T09:20:27.094Z', '"Does leave."', 'leave
does leave.', '{"name":"leave","description":"Does leave.","operations":[{"kind":"generate_reply","config":{"instructions":"Say goodbye."}},{"kind":"end_call","config":null}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4c04-7000-af95-0b461a4d425e', 'forward', 'L02dZV6SYloV6P-Dqrzqtcb7-Rh2TdsTG01-QMnhIj0', 1, 1, '2027-01-02T09:20:27.140Z', '2027-01-02T09:20:27.140Z', '"Does forward."', 'forward
does forward.', '{"name":"forward","description":"Does forward.","operations":[{"kind":"transfer","config":{"destination":"+4755500000"}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4cd5-7000-b00b-07481585abcb', 'to_billing', 'c6jzhW-1WMvAZpr5FHscHlpyACvJGMVCTxv9oCD54lo', 1, 1, '2027-01-02T09:20:27.349Z', '2027-01-02T09:20:27.349Z', '"Does to_billing."', 'to_billing
does to_billing.', '{"name":"to_billing","description":"Does to_billing.","operations":[{"kind":"handoff","config":{"agent_name":"billing"}}]}');
INSERT INTO public.tools VALUES ('01a2d5b3-4f7f-7000-a712-c05f652e6a48', 'never_published', 'LArtmvQy6_mc3MGV0VhW3MtjmJ_2nDhOt5P1TFJG0KY', 1, NULL, '2027-01-02T09:20:28.031Z', '2027-01-02T09:20:28.031Z', 'null', 'never_published
', '{"name":"never_published","operations":[{"kind":"frontend_rpc","config":{"method":"cart"},"publish_fields":[{"path":"total","store":"tooldata"}]},{"kind":"http","config":{"method":"GET","url":"https://shop.example/Plaintext-tree"},"on_error":"continue"},{"kind":"code","config":{"source_ts":"export default async function handler(input) {\nthrow new Error(\"No Plaintext here\");\n}"}}]}');
INSERT INTO public.uses VALUES ('01a2d5b3-4a90-7000-b874-42217c01deac', 0, 'CLINIC_KEY', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4a90-7000-b874-42217c01deac', 1, 'CLINIC_KEY', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 0, 'PIN', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 1, 'PIN', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4c2c-7000-9c11-d9200317c00c', 0, '01a2d5b3-4b9d-7000-893c-faa1a1c0d906', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4c2c-7000-9c11-d9200317c00c', 1, '01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4caf-7000-9b1a-cc2207c346ea', 0, '01a2d5b3-4bd6-7000-84dd-6e7a46331160', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4caf-7000-9b1a-cc2207c346ea', 1, '01a2d5b3-4bd6-7000-84dd-6e7a46331160', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4a90-7000-b874-42217c01deac', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4b6c-7000-8050-73dc29415faa', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4c04-7000-af95-0b461a4d425e', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4cd5-7000-b00b-07481585abcb', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 0, '01a2d5b3-4c2c-7000-9c11-d9200317c00c', NULL);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4a90-7000-b874-42217c01deac', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4b6c-7000-8050-73dc29415faa', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4c04-7000-af95-0b461a4d425e', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4cd5-7000-b00b-07481585abcb', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 1);
INSERT INTO public.uses VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '01a2d5b3-4c2c-7000-9c11-d9200317c00c', NULL);
INSERT INTO public.versions VALUES ('01a2d5b3-4a90-7000-b874-42217c01deac', 1, 'vJnlH189dbbalVSNr_2XQevHaaUHgD5I3SkvunRTNWQ', 'null', '2027-01-02T09:20:26.800Z', NULL, '{"tool":{"name":"look_up","description":"Does look_up.","operations":[{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/patients","query":{"phone":"{{system_vars.human_phone_number}}"},"headers":{"X-Key":"{{secrets.CLINIC_KEY}}"}},"publish_fields":[{"path":"patient.name","store":"userdata"},{"path":"access_token","store":"userdata"}]},{"kind":"http","config":{"method":"GET","url":"http://127.0.0.1:38197/down"},"background_execution":true},{"kind":"code","config":{"source_ts":"export default async function handler(input) {\nconsole.log(\"seen\"); return { letters: input.userdata.name.length };\n}","compiled_js":"//[]\n//AAAA,eAAe,eAAe,QAAQ,OAAO;CAC7C,QAAQ,IAAI,MAAM;CAAG,OAAO,EAAE,SAAS,MAAM,SAAS,KAAK,OAAO;AAClE\n(async function ($$_) { ''use strict'';\n               async function handler(input) {\n\tconsole.log(\"seen\");\n\treturn { letters: input.userdata.name.length };\n}\n\nreturn handler; })\n//# sourceURL=source_ts"},"publish_fields":[{"path":"letters","store":"tooldata"}]},{"kind":"say","config":{"text":"Hello {{userdata.name}}.","wait_for_playback":null}}],"silent":false}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4b6c-7000-8050-73dc29415faa', 1, 'Nb8ZOvgzB0g6-2ixeie_sD0JV5ThWZaFj7seDEOn4-c', 'null', '2027-01-02T09:20:27.028Z', NULL, '{"tool":{"name":"book","description":"Does book.","operations":[{"kind":"set_variable","config":{"key":"day","value":"{{args.day}}","store":"userdata"}},{"kind":"set_variable","config":{"key":"fixed","value":null,"store":"tooldata"}},{"kind":"if","config":{"left":"{{args.day}}","op":"eq","right":"sunday"},"then":[{"kind":"say","config":{"text":"Closed."}}],"else":[{"kind":"say","config":{"text":"{{userdata.name}}, {{args.day}} it is."}}]}],"json_schema":{"type":"object","properties":{"day":{}},"required":["day"]},"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4b9d-7000-893c-faa1a1c0d906', 1, 'TrV8WVmRz6wdJoGXXhylvfcDnIfxocBxUXZ15I9g9N0', 'null', '2027-01-02T09:20:27.049Z', NULL, '{"tool":{"name":"dial","description":"Does dial.","operations":[{"kind":"send_dtmf","config":{"digits":"{{secrets.PIN}}#"}}],"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25', 1, 'l57gSYCgkpIX_tIGCY9GobOWlllh2BiFxhQ7_eISlsU', 'null', '2027-01-02T09:20:27.083Z', NULL, '{"tool":{"name":"greet","description":"Does greet.","operations":[{"kind":"add_message","config":{"text":"This is {{vars.clinic}}."}}],"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4bd6-7000-84dd-6e7a46331160', 1, '54PlciNHyidP87OWVQSfJZ-DqjU_UzQdPpAPXssWxLo', 'null', '2027-01-02T09:20:27.126Z', NULL, '{"tool":{"name":"leave","description":"Does leave.","operations":[{"kind":"generate_reply","config":{"instructions":"Say goodbye."}},{"kind":"end_call","config":null}],"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4c04-7000-af95-0b461a4d425e', 1, 'L02dZV6SYloV6P-Dqrzqtcb7-Rh2TdsTG01-QMnhIj0', 'null', '2027-01-02T09:20:27.163Z', NULL, '{"tool":{"name":"forward","description":"Does forward.","operations":[{"kind":"transfer","config":{"destination":"+4755500000"}}],"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4c2c-7000-9c11-d9200317c00c', 1, 'Qlli40J5XoUgxNRhsegN2EChMc3VIDW8rD4L5WMtIDc', 'null', '2027-01-02T09:20:27.254Z', NULL, '{"source":{"name":"verify","tools":[{"tool_id":"01a2d5b3-4b9d-7000-893c-faa1a1c0d906"}]},"tasks":[],"pins":[{"tool_id":"01a2d5b3-4b9d-7000-893c-faa1a1c0d906","place":"task","field":"tools.0.tool_id","version":1}]}');
INSERT INTO public.versions VALUES ('01a2d5b3-4caf-7000-9b1a-cc2207c346ea', 1, 'uxRZTocmR3wsY2hZj4qOfXnrLDQCus2P2zDGhHo8Zlk', 'null', '2027-01-02T09:20:27.332Z', NULL, '{"source":{"name":"billing","tools":[{"tool_id":"01a2d5b3-4bd6-7000-84dd-6e7a46331160"}]},"tasks":[],"pins":[{"tool_id":"01a2d5b3-4bd6-7000-84dd-6e7a46331160","place":"agent","field":"tools.0.tool_id","version":1}]}');
INSERT INTO public.versions VALUES ('01a2d5b3-4cd5-7000-b00b-07481585abcb', 1, 'c6jzhW-1WMvAZpr5FHscHlpyACvJGMVCTxv9oCD54lo', 'null', '2027-01-02T09:20:27.381Z', NULL, '{"tool":{"name":"to_billing","description":"Does to_billing.","operations":[{"kind":"handoff","config":{"agent_name":"billing"}}],"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4d2f-7000-81ae-977c4c513b3e', 1, '-UH3vqMmxN7-vfsMwgUp1bDNaanUP6Si-fWdrVvthZY', 'null', '2027-01-02T09:20:27.473Z', NULL, '{"source":{"name":"front_desk","timezone":"Europe/Oslo","vars":{"clinic":"Nordlys"},"tools":[{"tool_id":"01a2d5b3-4a90-7000-b874-42217c01deac"},{"tool_id":"01a2d5b3-4b6c-7000-8050-73dc29415faa"},{"tool_id":"01a2d5b3-4c04-7000-af95-0b461a4d425e"},{"tool_id":"01a2d5b3-4cd5-7000-b00b-07481585abcb"}],"tasks":[{"task_id":"01a2d5b3-4c2c-7000-9c11-d9200317c00c"}],"on_enter":{"tool_id":"01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25"}},"tasks":[{"id":"01a2d5b3-4c2c-7000-9c11-d9200317c00c","name":"verify"}],"pins":[{"tool_id":"01a2d5b3-4a90-7000-b874-42217c01deac","place":"agent","field":"tools.0.tool_id","version":1},{"tool_id":"01a2d5b3-4b6c-7000-8050-73dc29415faa","place":"agent","field":"tools.1.tool_id","version":1},{"tool_id":"01a2d5b3-4c04-7000-af95-0b461a4d425e","place":"agent","field":"tools.2.tool_id","version":1},{"tool_id":"01a2d5b3-4cd5-7000-b00b-07481585abcb","place":"agent","field":"tools.3.tool_id","version":1},{"tool_id":"01a2d5b3-4bb3-7000-9694-ecf6e7ebdc25","place":"on_enter","field":"on_enter.tool_id","version":1},{"tool_id":"01a2d5b3-4b9d-7000-893c-faa1a1c0d906","place":"task","field":"tasks.0.task_id","version":1,"task":"verify"}]}');
INSERT INTO public.versions VALUES ('01a2d5b3-4b6c-7000-8050-73dc29415faa', 2, 'sB7pi2c4WVMWAqu5ocCLvCQj3qg0JklWPdVCPqKbKt8', '"Shorter."', '2027-01-02T09:20:27.530Z', NULL, '{"tool":{"name":"book","description":"Does book.","operations":[{"kind":"say","config":{"text":"Second version: {{args.day}}."}}],"json_schema":{"type":"object","properties":{"day":{}},"required":["day"]},"silent":true}}');
INSERT INTO public.versions VALUES ('01a2d5b3-4f27-7000-b82e-f554486d604b', 1, 'qnRKaLFAd9owHCnmhWwf8hzV7qmerVkZvt2c2dwrXiU', 'null', '2027-01-02T09:20:27.965Z', 1798881627983, '{"tool":{"name":"deleted","description":"Does deleted.","operations":[{"kind":"say","config":{"text":"Gone."}}],"silent":true}}');
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_name_key UNIQUE (name);
ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.calls
    ADD CONSTRAINT calls_key PRIMARY KEY (conversation_id, call_key);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.history_size
    ADD CONSTRAINT history_size_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_name_key UNIQUE (name);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.snapshots
    ADD CONSTRAINT snapshots_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_name_key UNIQUE (name);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tools
    ADD CONSTRAINT tools_name_key UNIQUE (name);
ALTER TABLE ONLY public.tools
    ADD CONSTRAINT tools_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.versions
    ADD CONSTRAINT versions_key PRIMARY KEY (owner_id, version);
CREATE INDEX conversations_by_age ON public.conversations USING btree (ended_at, active_at);
CREATE INDEX runs_by_class ON public.runs USING btree (class, id);
CREATE INDEX runs_by_conversation ON public.runs USING btree (conversation_id, class, id) WHERE (conversation_id IS NOT NULL);
CREATE INDEX runs_by_snapshot ON public.runs USING btree (snapshot) WHERE (snapshot IS NOT NULL);
CREATE INDEX runs_by_tool ON public.runs USING btree (tool_id, class, id);
CREATE INDEX uses_by_owner ON public.uses USING btree (owner_id, version);
CREATE INDEX uses_by_target ON public.uses USING btree (target);
CREATE INDEX versions_orphaned ON public.versions USING btree (orphaned_at) WHERE (orphaned_at IS NOT NULL);
ALTER TABLE ONLY public.calls
    ADD CONSTRAINT calls_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
