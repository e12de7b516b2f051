FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/pyramid-race \
 && /opt/pyramid-race/bin/pip install --no-cache-dir --constraint .ci/constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 pyramid && install -d -o pyramid -m 700 /data
COPY --from=build /opt/pyramid-race /opt/pyramid-race
ENV PATH=/opt/pyramid-race/bin:$PATH PYRAMID_DATA_DIR=/data PYTHONUNBUFFERED=1
USER pyramid
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["pyramid-race"]
CMD ["serve", "--host", "0.0.0.0"]
